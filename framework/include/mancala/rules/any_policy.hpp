#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>
#include <typeinfo>
#include <utility>
#include <vector>

#include <mancala/detail/policy_check.hpp>

namespace mancala {

/// A policy of any type, with its settings. Immutable, and cheap to copy.
class AnyPolicy {
 public:
  struct SettingValue {
    OptionInfo info;
    std::string value;
    std::string usual;  ///< The default.
  };

  template <class P>
    requires(!std::same_as<P, AnyPolicy> && Policy<P>)
  explicit AnyPolicy(const P& policy)
      : kind_(&kind_of<P>()),
        value_(std::make_shared<const P>(policy)),
        is_on_(detail::in_force<detail::Unswitched<P>>(policy)) {
    if constexpr (!std::same_as<P, detail::Unswitched<P>>) {
      is_switched_off_ = !policy.in_force;
    }
  }

  /// That of its type, without any namespace.
  [[nodiscard]] const std::string& name() const { return kind_->name; }
  [[nodiscard]] Axis axis() const { return kind_->axis; }
  [[nodiscard]] std::string describe() const { return kind_->describe(value_.get()); }
  /// Its own `summary`, or else what `describe` gives.
  [[nodiscard]] std::string summary() const {
    return kind_->summary.empty() ? describe() : kind_->summary;
  }
  [[nodiscard]] Promises promises() const { return kind_->promises(value_.get()); }
  [[nodiscard]] bool is_in_force() const { return is_on_ && !is_switched_off_; }

  /// The names of the questions that it answers.
  [[nodiscard]] std::vector<std::string> members() const;
  [[nodiscard]] bool has_hooks() const;

  /// Its own, and then `in-force` if it can be switched off, as all but the fundamental ones can.
  [[nodiscard]] std::vector<SettingValue> settings() const;
  /// The same with one setting changed. Throws an `InputError` that gives the nearest right word.
  [[nodiscard]] AnyPolicy with(std::string_view setting, std::string_view value) const;

  /// Returns false unless `policy` is of its type, and can hold its switch.
  template <class P>
  bool copy_to(P& policy) const {
    if (kind_ != &kind_of<P>()) {
      return false;
    }
    policy = as<P>(value_.get());
    if constexpr (!std::same_as<P, detail::Unswitched<P>>) {
      policy.in_force = !is_switched_off_;
      return true;
    }
    return !is_switched_off_;
  }

  template <class Question>
  [[nodiscard]] bool answers() const {
    return kind_->answers[Question::number] != nullptr;
  }

  /// It must answer the question.
  template <class Question>
  auto answer(const auto&... arguments) const {  // NOLINT(modernize-use-nodiscard)
    return reinterpret_cast<typename Call<typename Question::Signature>::Pointer>(
        kind_->answers[Question::number])(value_.get(), arguments...);
  }

  // Its constants, and the members that are no question.
  [[nodiscard]] Closure closure() const { return kind_->closure; }
  [[nodiscard]] char mark() const { return kind_->mark; }
  [[nodiscard]] std::string why_not() const { return kind_->why_not(value_.get()); }
  [[nodiscard]] std::optional<PitSet> watches(const Board& sown, Place landing) const {
    return kind_->watches(value_.get(), sown, landing);
  }
  [[nodiscard]] std::optional<PitSet> ripe_in_passing(const Board& sown) const {
    return kind_->ripe(value_.get(), sown);
  }
  [[nodiscard]] PitSet forbidden_starts(const Board& board) const {
    return kind_->forbidden_starts(value_.get(), board);
  }

 private:
  template <class Signature>
  struct Call;
  template <class Result, class... Parameters>
  struct Call<Result(Parameters...)> {
    using Pointer = Result (*)(const void*, Parameters...);

    template <class Question, class P>
    static Result on(const void* policy, Parameters... arguments) {
      return Result(Question::of(as<P>(policy), arguments...));
    }
  };

  /// All that is the same for every policy of one type.
  struct Kind {
    std::string name;
    Axis axis;
    bool can_be_switched;
    std::string (*describe)(const void*);
    Promises (*promises)(const void*);
    std::optional<PitSet> (*watches)(const void*, const Board&, Place);
    std::optional<PitSet> (*ripe)(const void*, const Board&);
    PitSet (*forbidden_starts)(const void*, const Board&);
    std::string (*why_not)(const void*) = nullptr;
    std::vector<SettingValue> (*settings)(const void*) = [](const void*) {
      return std::vector<SettingValue>();
    };
    AnyPolicy (*with)(const void*, std::size_t, const std::string&) = nullptr;
    std::array<void (*)(), detail::question_count> answers{};
    std::string summary{};
    Closure closure = Closure::none;
    char mark = 0;
  };

  static std::string name_of(const std::type_info& type);

  template <class P>
  static const P& as(const void* policy) {
    return *static_cast<const P*>(policy);
  }

  template <class P>
  static void add_settings(Kind& kind) {
    static const auto settings = P::settings();
    kind.settings = [](const void* policy) {
      std::vector<SettingValue> values;
      values.reserve(settings.size());
      for (const auto& setting : settings) {
        values.push_back({setting.info, setting.get(as<P>(policy)), setting.get(P())});
      }
      return values;
    };
    kind.with = [](const void* policy, std::size_t index, const std::string& value) {
      P changed = as<P>(policy);
      settings[index].set(changed, value);
      return AnyPolicy(changed);
    };
  }

  template <class P>
  static const Kind& kind_of() {
    static_assert(detail::check_policy<P>());
    static const Kind known = [] {
      Kind kind{name_of(typeid(detail::Unswitched<P>)),
                P::axis,
                !detail::is_fundamental<P>,
                [](const void* policy) { return std::string(as<P>(policy).describe()); },
                [](const void* policy) { return detail::promises_of(as<P>(policy)); },
                [](const void* policy, const Board& sown, Place landing) {
                  return detail::promised::watches(as<P>(policy), sown, landing);
                },
                [](const void* policy, const Board& sown) {
                  return detail::promised::ripe_in_passing(as<P>(policy), sown);
                },
                [](const void* policy, const Board& board) {
                  return detail::promised::forbidden_starts(as<P>(policy), board);
                }};
      ask::each([&]<class Question>(Question) {
        if constexpr (Answers<P, Question>) {
          kind.answers[Question::number] = reinterpret_cast<void (*)()>(
              &Call<typename Question::Signature>::template on<Question, P>);
        }
      });
      if constexpr (LegalityPolicy<P>) {
        kind.why_not = [](const void* policy) { return std::string(as<P>(policy).why_not()); };
      }
      if constexpr (requires { P::settings().front().info; }) {
        add_settings<P>(kind);
      }
      if constexpr (requires { std::string(P::summary); }) {
        kind.summary = P::summary;
      }
      if constexpr (ClosedPitsPolicy<P>) {
        kind.closure = P::closure;
      }
      if constexpr (Answers<P, ask::marked_after_move>) {
        kind.mark = P::mark;
      }
      return kind;
    }();
    return known;
  }

  const Kind* kind_;
  std::shared_ptr<const void> value_;
  bool is_on_;  ///< By its own settings.
  bool is_switched_off_ = false;
};

/// "capture", "closed pits".
std::string name_of(Axis axis);

}  // namespace mancala
