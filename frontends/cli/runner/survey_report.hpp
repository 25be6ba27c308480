#pragma once

#include <vector>

#include <mancala/runner/survey.hpp>

#include "json.hpp"

namespace mancala::cli {

Json to_json(const Survey& survey);
/// Side by side, as many as fit across.
void show_surveys(Console& console, const std::vector<Survey>& surveys);

}  // namespace mancala::cli
