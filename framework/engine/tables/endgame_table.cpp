#include "tables/endgame_table.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/detail/referee.hpp>

#include "files/files.hpp"
#include "resources/random.hpp"
#include "tables/table_builder.hpp"

namespace mancala::engine {
namespace {

/// The start of a table's file. The values follow it, one byte each, in the order of `Numbering`.
struct Header {
  static constexpr std::string_view expected_format = "mancala-table 1";

  std::array<char, 16> format{};
  std::array<char, 992> rules{};
  std::uint64_t fingerprint = 0;
  std::int64_t seeds = 0;
  std::array<std::uint64_t, Numbering::most_seeds + 1> layer_sums{};
  std::uint64_t own_sum = 0;  ///< Of all that comes before it.
};

/// Any change to a single word changes the sum. It means nothing once `stop` is requested.
std::uint64_t checksum(std::span<const std::byte> bytes, const std::stop_token& stop = {}) {
  std::array<std::uint64_t, 4> sums{1, 2, 3, bytes.size()};
  const auto add = [&](std::span<const std::byte> block) {
    std::array<std::uint64_t, 4> words{};
    std::memcpy(words.data(), block.data(), block.size());
    for (std::size_t i = 0; i < sums.size(); ++i) {
      sums[i] = std::rotl((sums[i] ^ words[i]) * 0x9E3779B97F4A7C15U, 29);
    }
  };
  for (; bytes.size() > sizeof sums; bytes = bytes.subspan(sizeof sums)) {
    if (bytes.size() % megabyte < sizeof sums && stop.stop_requested()) {
      return 0;
    }
    add(bytes.first(sizeof sums));
  }
  add(bytes);
  return sums[0] + std::rotl(sums[1], 16) + std::rotl(sums[2], 32) + std::rotl(sums[3], 48);
}

std::uint64_t sum_of(const Header& header) {
  return checksum(std::as_bytes(std::span(&header, 1)).first(offsetof(Header, own_sum)));
}

std::uint64_t layer_sum(const EndgameTable& table, int seeds, const std::stop_token& stop = {}) {
  const Numbering& numbering = table.numbering();
  return checksum(std::as_bytes(table.values()
                                    .first(numbering.count_up_to(seeds))
                                    .subspan(numbering.count_up_to(seeds - 1))),
                  stop);
}

const Header& checked_header(const Memory& memory) {
  const auto bytes = memory.as<const char>();
  if (!std::string_view(bytes.data(), bytes.size()).starts_with(Header::expected_format)) {
    throw InputError("it is not an endgame table of this version");
  }
  if (bytes.size() < sizeof(Header)) {
    throw InputError("it is truncated");
  }
  const Header& header = memory.as<const Header>().front();
  if (header.own_sum != sum_of(header) || header.rules.back() != 0 || header.seeds < 0 ||
      header.seeds > Numbering::most_seeds) {
    throw InputError("its header is damaged");
  }
  return header;
}

}  // namespace

EndgameTable::EndgameTable(Memory memory, int pits, int seeds)
    : memory_(std::move(memory)),
      numbering_(pits),
      seeds_(seeds),
      values_(
          memory_.as<const std::int8_t>().subspan(sizeof(Header), numbering_.count_up_to(seeds))) {}

std::string EndgameTable::rules_of(const Variant& variant) {
  std::string name = variant.full_name();
  const std::string seeds = fmt::format(",seeds={}", variant.size().seeds);
  return name.erase(name.find(seeds), seeds.size());
}

std::uint64_t EndgameTable::fingerprint(const Variant& variant) {
  const detail::Referee& referee = variant.detail_referee();
  std::string evidence = rules_of(variant);
  for (const std::string& paragraph : referee.describe()) {
    evidence += paragraph;
  }
  std::uint64_t sum = checksum(std::as_bytes(std::span(evidence)));
  Random random(1);
  detail::Children children;
  for (int sample = 0; sample < 2000; ++sample) {
    Board board(variant.size().pits);
    for (int seed = 0; seed < 2 + sample % 40; ++seed) {
      board.add(random.pick(board.all_pits()), 1);
    }
    children.count = 0;
    if (!is_over(referee.settle(board, nullptr))) {
      referee.expand(board, children);
    }
    sum = sum * 31 + detail::Access::lanes(board).hash();
    for (std::size_t i = 0; i < children.count; ++i) {
      sum = sum * 31 + detail::Access::lanes(children[i].board).hash();
    }
  }
  return sum;
}

EndgameTable EndgameTable::build(const Variant& variant, const Build& build) {
  const int pits = variant.size().pits;
  Memory memory = Memory::zeroed(sizeof(Header) + Numbering(pits).count_up_to(build.seeds));
  Header& header = memory.as<Header>().front();
  const int seeds = fill_table(variant, build, memory.as<std::int8_t>().subspan(sizeof(Header)));
  EndgameTable table(std::move(memory), pits, seeds);
  Header::expected_format.copy(header.format.data(), header.format.size());
  rules_of(variant).copy(header.rules.data(), header.rules.size() - 1);
  header.fingerprint = fingerprint(variant);
  header.seeds = seeds;
  for (int layer = 0; layer <= seeds; ++layer) {
    header.layer_sums[static_cast<std::size_t>(layer)] = layer_sum(table, layer);
  }
  header.own_sum = sum_of(header);
  return table;
}

EndgameTable EndgameTable::load(const std::filesystem::path& file, const Variant& variant,
                                int most_seeds, const std::stop_token& stop) {
  Memory memory = Memory::mapped(file);
  const Header& header = checked_header(memory);
  if (header.fingerprint != fingerprint(variant)) {
    throw InputError("it was made for other rules");
  }
  const int pits = variant.size().pits;
  const auto seeds = static_cast<int>(header.seeds);
  if (memory.as<char>().size() - sizeof(Header) != Numbering(pits).count_up_to(seeds)) {
    throw InputError("it is truncated or has grown");
  }
  EndgameTable table(std::move(memory), pits, std::clamp(most_seeds, 0, seeds));
  for (int layer = 0; layer <= table.seeds(); ++layer) {
    const std::uint64_t sum = layer_sum(table, layer, stop);
    if (layer > 0 && stop.stop_requested()) {
      return {std::move(table.memory_), pits, layer - 1};
    }
    if (header.layer_sums[static_cast<std::size_t>(layer)] != sum) {
      throw InputError(fmt::format("its values for {} seeds are damaged", layer));
    }
  }
  return table;
}

EndgameTable::Description EndgameTable::describe(const std::filesystem::path& file) {
  const Memory memory = Memory::mapped(file);
  const Header& header = checked_header(memory);
  return {header.rules.data(), static_cast<int>(header.seeds)};
}

void EndgameTable::save(const std::filesystem::path& file) const {
  support::replace_file(file, {memory_.as<const char>().data(), sizeof(Header) + values_.size()});
}

}  // namespace mancala::engine
