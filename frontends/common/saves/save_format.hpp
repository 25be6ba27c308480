#pragma once

#include <ctime>
#include <filesystem>
#include <stdexcept>

#include "match/match.hpp"

namespace mancala::app {

/// A save that is sound but not ours to read: a newer format, or a variant that we lack.
class ForeignSave : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct SavedMatch {
  Match match;
  std::time_t saved_at = 0;
  std::filesystem::path file{};
};

/// A save is a record of the match's rounds, with tags for the rest.
std::string encode_save(const Match& match, std::time_t saved_at);

/// Throws `ForeignSave`, or an `InputError` that says how the save is damaged.
SavedMatch decode_save(std::string_view bytes, const Catalog& catalog);

}  // namespace mancala::app
