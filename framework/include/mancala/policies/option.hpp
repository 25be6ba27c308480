#pragma once

#include <string>
#include <utility>
#include <vector>

namespace mancala {

/// An option that sets a second member as well, which may be another policy's.
template <class First, class P, class T>
struct JointOption {
  First first;
  T P::* member;
  std::vector<T> values;  ///< One for each choice.

  template <class Q, class U>
  [[nodiscard]] JointOption<JointOption, Q, U> also(U Q::* more, std::vector<U> each) const {
    return {*this, more, std::move(each)};
  }
};

/// A data member of a policy that players may set, as in `name=value`.
template <class P, class T>
struct Option {
  struct Choice {
    std::string name;
    T value;
    std::string meaning;
  };

  std::string name;
  T P::* member;
  std::vector<Choice> choices;

  template <class Q, class U>
  [[nodiscard]] JointOption<Option, Q, U> also(U Q::* more, std::vector<U> each) const {
    return {*this, more, std::move(each)};
  }
};

/// The same for a whole number from `least` to `most`, within 0 to 1,000.
template <class P>
struct NumberOption {
  std::string name;
  int P::* member;
  int least;
  int most;
  std::string meaning;
};

}  // namespace mancala
