#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <mancala/game/about.hpp>

namespace mancala {

namespace detail {
class Referee;
/// Takes, for each option, the index of its choice.
using MakeReferee =
    std::function<std::shared_ptr<const Referee>(BoardSize, std::span<const std::size_t>)>;
}  // namespace detail

/// A rule that players may set. The first choice is the default.
struct OptionInfo {
  struct Choice {
    std::string name;
    std::string meaning;
  };

  std::string name;
  std::vector<Choice> choices;
  /// For a number, its least and its most; there is then a choice for each.
  std::optional<std::pair<int, int>> range{};
};

/// A game with its options still open; `define` makes one. Cheap to copy.
class Definition {
 public:
  Definition(About about, std::vector<OptionInfo> options, detail::MakeReferee make_referee);

  [[nodiscard]] const About& about() const { return data_->about; }
  /// Those besides `pits` and `seeds`, which every game has.
  [[nodiscard]] const std::vector<OptionInfo>& options() const { return data_->options; }

 private:
  friend class Variant;
  struct Data {
    About about;
    std::vector<OptionInfo> options;
    detail::MakeReferee make_referee;
  };

  std::shared_ptr<const Data> data_;
};

}  // namespace mancala
