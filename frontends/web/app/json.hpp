#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <nlohmann/json.hpp>

namespace mancala::web {

// `src/protocol.ts` gives the shape of every message.

using Json = nlohmann::json;

inline std::string to_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// A control that asks the page to do something.
inline Json button(std::string_view label, std::string_view action, Json value = nullptr) {
  return {{"label", label}, {"action", action}, {"value", std::move(value)}};
}

/// A control that leads to another address.
inline Json link_to(std::string_view label, std::string_view route) {
  return {{"label", label}, {"route", route}};
}

inline Json with(Json object, const char* key, Json value = true) {
  object[key] = std::move(value);
  return object;
}

/// A piece of text. Its tone is `plain`, `faint`, `act`, `guide`, `gain` or `danger`.
inline Json said(std::string_view text, const char* tone = "plain") {
  return {{"text", text}, {"tone", tone}};
}

}  // namespace mancala::web
