#include "learning/schooling.hpp"

#include <system_error>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/notation.hpp>

#include "files/files.hpp"
#include "learning/apprentice.hpp"
#include "resources/identity.hpp"
#include "resources/random.hpp"
#include "text/checksum.hpp"

namespace mancala::engine {

namespace {

constexpr std::size_t most_weights_bytes = std::size_t{4} << 20U;
constexpr std::uint64_t steps_between_reports = 5000;

/// Where a few random games, which are always the same, get to.
std::string some_games_of(const Variant& variant) {
  std::string ends;
  Random random(1);
  for (int number = 0; number < 20; ++number) {
    Game game(variant);
    while (!game.is_over() && game.moves().size() < 200) {
      game.play(random.pick(game.legal_moves()));
    }
    ends += to_string(game.position());
  }
  return ends;
}

/// Another release may learn otherwise, and a program's own policy may change under one name.
std::string weights_name(const Variant& variant) {
  return fmt::format("{}-{:016x}.weights", variant.about().name,
                     support::checksum(fmt::format("{} {} {}", MANCALA_VERSION, variant.key(),
                                                   policies_of(variant) + some_games_of(variant))));
}

/// The file's third line vouches for its numbers.
std::string checked_text(const Network& network) {
  return to_string(network, fmt::format("{:016x}", support::checksum(to_string(network, ""))));
}

std::optional<Network> read_weights(const std::filesystem::path& file, const Variant& variant) {
  try {
    const std::string text = support::read_file(file, most_weights_bytes);
    Network network = Network::parse(text, variant.definition());
    return checked_text(network) == text ? std::optional(std::move(network)) : std::nullopt;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

void keep_weights(const std::filesystem::path& file, const Network& network) {
  try {
    support::make_private_folder(file.parent_path());
    support::replace_file(file, checked_text(network));
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): they can be learnt again.
  }
}

}  // namespace

Evaluation fully_learnt(const Variant& variant, const std::filesystem::path& cache,
                        const Watch& watch) {
  const std::filesystem::path file = cache / weights_name(variant);
  if (auto kept = cache.empty() ? std::nullopt : read_weights(file, variant)) {
    return Evaluation(std::move(*kept));
  }
  Apprentice apprentice(variant);
  while (!apprentice.has_finished()) {
    if (watch.stop.stop_requested()) {
      return {};
    }
    if (watch.on_progress) {
      watch.on_progress(apprentice.share_done());
    }
    Budget slice({.nodes = steps_between_reports}, watch.stop);
    apprentice.practise(slice);
  }
  if (!cache.empty()) {
    keep_weights(file, apprentice.evaluation().network());
  }
  return apprentice.evaluation();
}

}  // namespace mancala::engine
