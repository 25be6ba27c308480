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
#include <mancala/policies/setting.hpp>

namespace mancala {

namespace detail {
class Referee;
struct RuleSet;

/// Takes, for each option, the index of its choice.
using ChooseRules = std::function<RuleSet(std::span<const std::size_t>)>;
}  // namespace detail

/// A game with its options still open; `define` makes one. Cheap to copy.
class Definition {
 public:
  Definition(About about, std::vector<OptionInfo> options, detail::ChooseRules choose_rules);

  [[nodiscard]] const About& about() const { return data_->about; }
  /// Those besides `pits` and `seeds`, which every game has. The first choice of each is its
  /// default.
  [[nodiscard]] const std::vector<OptionInfo>& options() const { return data_->options; }

 private:
  friend class Variant;
  struct Data {
    About about;
    std::vector<OptionInfo> options;
    detail::ChooseRules choose_rules;
  };

  std::shared_ptr<const Data> data_;
};

}  // namespace mancala
