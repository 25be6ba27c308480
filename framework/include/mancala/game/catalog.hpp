#pragma once

#include <string_view>
#include <vector>

#include <mancala/game/registry.hpp>
#include <mancala/game/variant.hpp>

namespace mancala {

/// The games that a program offers.
class Catalog {
 public:
  /// The game takes over any name or alias of a default; one that loses its own name is dropped.
  /// Throws `std::invalid_argument` if another game has a name, or a usual board cannot be laid
  /// out.
  Catalog& add(const Definition& definition);
  /// Makes every game so far a default.
  Catalog& make_defaults();
  /// Lets game files name a policy of the program's own, by the name of its class. Throws
  /// `std::invalid_argument` if another has that name.
  template <Policy P>
  Catalog& add_policy(Fit fit = Fit::any) {
    return add_policy({AnyPolicy(P()), fit});
  }
  Catalog& add_policy(Registered entry);

  [[nodiscard]] const std::vector<Definition>& definitions() const { return definitions_; }
  [[nodiscard]] const std::vector<Registered>& policies() const { return policies_; }
  /// Ignores case. Throws an `InputError` that gives the nearest name.
  [[nodiscard]] const Registered& policy(std::string_view name) const;

  /// Reads `name` or `name:option=value,...`, ignoring case and stray spaces. Throws `InputError`.
  [[nodiscard]] Variant variant(std::string_view text) const;

  /// The game that is meant when a record or an engine names none: see `About::record_name`.
  /// Throws `InputError` if there is no such game.
  [[nodiscard]] Variant assumed_variant() const;

 private:
  [[nodiscard]] const Definition* find(std::string_view name) const;

  std::vector<Registered> policies_ = stock_policies();
  std::vector<Definition> definitions_;
  std::size_t defaults_ = 0;  ///< They come first.
};

}  // namespace mancala
