#include "evaluation/network.hpp"

#include <bit>
#include <charconv>
#include <cstring>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/board/error.hpp>

#include "text/text.hpp"

namespace mancala::engine {
namespace {

constexpr std::string_view format_line = "mancala-evaluation 1";

Network::Row parse_row(std::string_view line, std::size_t number) {
  Network::Row row{};
  const auto words = support::split(line, ' ');
  bool valid = words.size() == row.size();
  for (std::size_t i = 0; valid && i < row.size(); ++i) {
    const std::span word(words[i]);
    const auto read = std::from_chars(word.data(), word.data() + word.size(), row[i]);
    valid = read.ec == std::errc{} && read.ptr == word.data() + word.size();
  }
  if (!valid) {
    throw InputError(
        fmt::format("row {} of the evaluation is not {} numbers", number + 1, row.size()));
  }
  return row;
}

}  // namespace

Inputs::Inputs(const Variant& variant) : pits_(variant.start().pits()) {
  if (variant.traits().store_role != StoreRole::none && variant.traits().has_stores) {
    // The buckets cover a store of up to half the seeds.
    store_scale_ = 256 * 2 * (buckets - 1) / std::max(1, variant.start().board().total_seeds());
  }
}

[[gnu::flatten]] int Network::evaluate(const Board& board) const {
  // Summed as vectors, so that they stay in registers, and unsigned, so that they may wrap.
  using Eight = std::uint16_t __attribute__((vector_size(16)));
  std::array<Eight, width / 8> sums{};
  inputs.each(board, [&](std::size_t input) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sums.size(); ++i) {
      Eight weights;
      std::memcpy(&weights, &rows[input][8 * i], sizeof weights);
      sums[i] += weights;
    }
  });
  // Unrolled, and copied one by one, or g++ keeps the sums in memory and clears it on every call.
  const auto hidden =
      std::apply([](auto... sum) { return std::bit_cast<Row>(std::array{sum...}); }, sums);
  std::uint32_t total = 0;
  for (std::size_t i = 0; i < width; ++i) {
    total += static_cast<std::uint32_t>(std::max<std::int16_t>(hidden[i], 0) * output[i]);
  }
  return static_cast<std::int32_t>(total) / (one * one / seed_value);
}

Network Network::parse(std::string_view text, const Definition& definition) {
  auto lines = support::split(text, '\n');
  std::erase_if(lines, [](std::string_view line) { return line.empty() || line.front() == '#'; });
  if (lines.size() < 2 || lines[0] != format_line) {
    throw InputError(fmt::format("an evaluation must begin with the line '{}'", format_line));
  }
  const std::string prefix = definition.about().name + ':';
  if (!lines[1].starts_with(prefix)) {
    throw InputError(fmt::format("the evaluation was fitted to {}, not to {}",
                                 support::quote(lines[1]), definition.about().name));
  }
  const std::string_view key = lines[1].substr(prefix.size());
  Network network(Variant(definition, key.substr(0, key.find('#'))));
  if ((definition.file() || key.find('#') != std::string_view::npos) &&
      network.variant.key() != lines[1]) {
    throw InputError("the evaluation was fitted to other rules of " + definition.about().name);
  }
  const auto rows = std::span(lines).subspan(2);
  if (rows.size() != network.rows.size() + 1) {
    throw InputError(fmt::format("the evaluation has {} rows and needs {}", rows.size(),
                                 network.rows.size() + 1));
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    (i < network.rows.size() ? network.rows[i] : network.output) = parse_row(rows[i], i);
  }
  return network;
}

std::string to_string(const Network& network, std::string_view recipe) {
  std::string text = fmt::format("{}\n{}\n# {}\n", format_line, network.variant.key(), recipe);
  for (const Network::Row& row : network.rows) {
    text += fmt::format("{}\n", fmt::join(row, " "));
  }
  return text + fmt::format("{}\n", fmt::join(network.output, " "));
}

}  // namespace mancala::engine
