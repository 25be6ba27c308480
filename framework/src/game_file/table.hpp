#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// toml++ asserts some things that a wrong file makes false, and only then reports the error. With
// NDEBUG it would let the compiler assume them.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include <mancala/board/error.hpp>

namespace mancala::game_file {

/// Throws `InputError` for text that is too long or is not TOML.
toml::table parse(std::string_view text);

/// The same content as one inline table, which `parse` also reads.
std::string on_one_line(std::string_view text);

/// Text as a TOML string.
std::string quoted(const std::string& text);

/// A value and its key. Asking for the wrong type throws an `InputError` that gives its line.
class Entry {
 public:
  Entry(std::string key, const toml::node& node) : key_(std::move(key)), node_(&node) {}

  [[nodiscard]] const std::string& key() const { return key_; }
  [[nodiscard]] bool is_flag() const { return node_->is_boolean(); }
  [[nodiscard]] bool is_table() const { return node_->is_table(); }

  /// On one line, with no control characters.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] int number(int least, int most) const;
  [[nodiscard]] bool flag() const;
  /// The index of its text among the choices.
  [[nodiscard]] std::size_t one_of(const std::vector<std::string>& choices) const;
  /// A word, a number, `true` for on, or a list of numbers, as `AnyPolicy::with` takes them.
  [[nodiscard]] std::string setting() const;
  [[nodiscard]] std::vector<Entry> list() const;
  [[nodiscard]] std::vector<std::string> texts() const;
  /// Those of a table, in the order in which they were written.
  [[nodiscard]] std::vector<Entry> members() const;

  [[noreturn]] void fail(std::string_view cause) const;

  /// Gives its line to any `InputError` that `act` throws.
  auto blaming(const auto& act) const {  // NOLINT(modernize-use-nodiscard)
    try {
      return act();
    } catch (const Located&) {
      throw;
    } catch (const InputError& error) {
      fail(error.what());
    } catch (const std::invalid_argument& error) {
      fail(error.what());
    }
  }

 private:
  struct Located : InputError {
    using InputError::InputError;
  };

  std::string key_;
  const toml::node* node_;
};

/// A table that notes which keys were asked for, so that no other goes unnoticed.
class Table {
 public:
  explicit Table(const Entry& entry) : self_(entry), members_(entry.members()) {}

  std::optional<Entry> find(const std::string& key);
  Entry get(const std::string& key);
  /// Those of a list, which may be absent.
  std::vector<Entry> list(const std::string& key);
  /// Each leaves `value` alone if the key is absent.
  void read(const std::string& key, std::string& value);
  void read(const std::string& key, bool& value);
  void read(const std::string& key, int& value, int least, int most);

  /// Throws if it has a key that was not asked for and is not among `more`.
  void finish(const std::vector<std::string>& more = {}) const;

  [[nodiscard]] const Entry& self() const { return self_; }
  [[nodiscard]] std::vector<Entry> unasked() const;

 private:
  Entry self_;
  std::vector<Entry> members_;
  std::vector<std::string> asked_;
};

}  // namespace mancala::game_file
