#include "tables/endgame_table.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include <fmt/format.h>

#include <mancala/board/error.hpp>
#include <mancala/detail/referee.hpp>

#include "files/files.hpp"
#include "resources/identity.hpp"
#include "resources/random.hpp"
#include "tables/layer.hpp"
#include "text/checksum.hpp"

namespace mancala::engine {
namespace {

/// The start of a table's file. The values follow it, in the order of `Numbering`.
struct Header {
  static constexpr std::string_view expected_format = "mancala-table 3";

  std::array<char, 16> format{};
  std::array<char, 992> rules{};
  std::uint64_t fingerprint = 0;
  std::int64_t seeds = 0;
  std::array<std::uint64_t, Numbering::most_seeds + 1> layer_sums{};
  std::uint64_t own_sum = 0;  ///< Of all that comes before it.
};

/// It means nothing once `stop` is requested.
std::uint64_t checksum(std::span<const std::byte> bytes, const std::stop_token& stop = {}) {
  const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  std::uint64_t sum = 0;
  for (std::size_t at = 0; at < text.size() && !stop.stop_requested(); at += megabyte) {
    sum = support::checksum(text.substr(at, megabyte), sum);
  }
  return sum;
}

std::uint64_t sum_of(const Header& header) {
  return checksum(std::as_bytes(std::span(&header, 1)).first(offsetof(Header, own_sum)));
}

std::uint64_t layer_sum(const EndgameTable& table, int seeds, const std::stop_token& stop = {}) {
  return checksum(std::as_bytes(table.layer(seeds)), stop);
}

std::size_t width_for(const Variant& variant) {
  const TableKind kind = table_kind(variant);
  if (kind == TableKind::claims) {
    return Claims::count(variant.size().pits);
  }
  return kind == TableKind::guarantees ? 2 : 1;
}

std::uint64_t bytes_for(const Variant& variant, int seeds) {
  return width_for(variant) * Numbering(variant.size().pits).count_up_to(seeds);
}

/// Returns the most seeds that it finished.
int fill_table(const Variant& variant, const EndgameTable::Build& build,
               std::span<std::int8_t> values) {
  int finished = build.smaller != nullptr ? std::min(build.smaller->seeds(), build.seeds) : -1;
  if (build.smaller != nullptr) {
    std::ranges::copy(build.smaller->values().first(bytes_for(variant, finished)), values.begin());
    build.smaller->memory().set_aside();
  }
  for (; finished < build.seeds; ++finished) {
    const Layer layer(variant, build, finished + 1, values);
    if (const TableKind kind = table_kind(variant); kind == TableKind::guarantees) {
      fill_guarantees(layer, variant.traits().store_role == StoreRole::majority);
    } else {
      kind == TableKind::claims ? fill_claims(layer) : fill_exact(layer);
    }
    if (layer.is_stopped()) {
      break;
    }
  }
  return finished;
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

EndgameTable::EndgameTable(Memory memory, const Variant& variant, int seeds)
    : memory_(std::move(memory)),
      numbering_(variant.size().pits),
      kind_(table_kind(variant)),
      width_(width_for(variant)),
      seeds_(seeds),
      values_(memory_.as<const std::int8_t>().subspan(sizeof(Header), bytes_for(variant, seeds))) {}

int EndgameTable::seeds_held_in(const Variant& variant, std::uint64_t bytes) {
  const int seeds = Numbering(variant.size().pits).seeds_within(bytes / width_for(variant));
  return table_kind(variant) != TableKind::exact ? std::min(seeds, most_seeds_with_history) : seeds;
}

int EndgameTable::seeds_built_in(const Variant& variant, std::uint64_t bytes) {
  if (table_kind(variant) != TableKind::guarantees) {
    return seeds_held_in(variant, bytes);
  }
  // A layer's states are numbered in 32 bits.
  int seeds = seeds_held_in(variant, std::min<std::uint64_t>(bytes, UINT32_MAX));
  while (seeds > 0 &&
         bytes_for(variant, seeds) + bytes_to_fill_guarantees(variant, seeds) > bytes) {
    --seeds;
  }
  return seeds;
}

std::string EndgameTable::rules_of(const Variant& variant) {
  std::string name = variant.full_name();
  const std::string seeds = fmt::format(",seeds={}", variant.size().seeds);
  return name.erase(name.find(seeds), seeds.size());
}

std::uint64_t EndgameTable::fingerprint(const Variant& variant) {
  const detail::Referee& referee = variant.detail_referee();
  std::string evidence = rules_of(variant) + variant.key().substr(variant.full_name().size());
  evidence += policies_of(variant);
  std::uint64_t sum = checksum(std::as_bytes(std::span(evidence)));
  Random random(1);
  detail::Children children;
  for (int sample = 0; sample < 2000; ++sample) {
    Board board(variant.size().pits);
    for (int seed = 0; seed < 2 + sample % 40; ++seed) {
      board.add(random.pick(board.all_pits()), 1);
    }
    children.count = 0;
    if (!referee.settle(board, nullptr)) {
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
  Memory memory = Memory::zeroed(sizeof(Header) + bytes_for(variant, build.seeds));
  Header& header = memory.as<Header>().front();
  const int seeds = fill_table(variant, build, memory.as<std::int8_t>().subspan(sizeof(Header)));
  EndgameTable table(std::move(memory), variant, seeds);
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
  const auto seeds = static_cast<int>(header.seeds);
  if (memory.as<char>().size() - sizeof(Header) != bytes_for(variant, seeds)) {
    throw InputError("it is truncated or has grown");
  }
  EndgameTable table(std::move(memory), variant, std::clamp(most_seeds, 0, seeds));
  for (int layer = 0; layer <= table.seeds(); ++layer) {
    const std::uint64_t sum = layer_sum(table, layer, layer > 0 ? stop : std::stop_token());
    if (layer > 0 && stop.stop_requested()) {
      return {std::move(table.memory_), variant, layer - 1};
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

bool EndgameTable::is_obsolete(const std::filesystem::path& file) {
  const Memory memory = Memory::mapped(file);
  const std::string_view start =
      std::string_view(memory.as<const char>().data(), memory.as<const char>().size())
          .substr(0, Header::expected_format.size());
  return start.starts_with("mancala-table ") && start < Header::expected_format;
}

void EndgameTable::save(const std::filesystem::path& file) const {
  support::replace_file(file, {memory_.as<const char>().data(), sizeof(Header) + values_.size()});
}

}  // namespace mancala::engine
