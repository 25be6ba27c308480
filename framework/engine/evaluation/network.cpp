#include "evaluation/network.hpp"

#include <charconv>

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

Inputs::Inputs(const Variant& variant) : pits_(static_cast<std::size_t>(variant.start().pits())) {
  if (variant.traits().store_role != StoreRole::none && variant.traits().has_stores) {
    // The buckets cover a store of up to half the seeds.
    store_scale_ = 256 * 2 * (buckets - 1) / std::max(1, variant.start().board().total_seeds());
  }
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
