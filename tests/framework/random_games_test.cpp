#include <cstdlib>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mancala/game/conformance.hpp>
#include <mancala/game/game_file.hpp>

#include "harness/harness.hpp"
#include "text/text.hpp"

namespace mancala::test {

namespace {

std::string random_value(const OptionInfo& info, engine::Random& random) {
  const auto small = [&] {
    return info.choices[random.below(std::min<std::size_t>(4, info.choices.size()))].name;
  };
  if (info.is_list) {
    return fmt::format("[{}, {}]", small(), small());
  }
  return info.range ? small() : '"' + random.pick(info.choices).name + '"';
}

/// A store, an ending and a few more policies, with a third of their settings changed.
std::string random_file(engine::Random& random) {
  const bool four_rows = random.below(4) == 0;
  std::vector<AnyPolicy> policies;
  const auto add = [&](const auto& suits) {
    for (;;) {
      const Registered& entry = random.pick(catalog().policies());
      if (suits(entry.policy) && entry.fit != (four_rows ? Fit::two_rows : Fit::four_rows)) {
        policies.push_back(entry.policy);
        if (!entry.needs.empty()) {
          policies.push_back(catalog().policy(entry.needs).policy);
        }
        return;
      }
    }
  };
  add([](const AnyPolicy& policy) { return policy.axis() == Axis::store; });
  add([](const AnyPolicy& policy) { return policy.answers<ask::verdict>(); });
  add([](const AnyPolicy& policy) { return policy.axis() == Axis::capture; });
  for (std::size_t more = random.below(5); more > 0; --more) {
    add([](const AnyPolicy& policy) {
      return policy.axis() != Axis::store && !policy.answers<ask::verdict>();
    });
  }
  std::string text = fmt::format("name = 'random'\npits = {}\nseeds = {}\nrules = ['{}']\n",
                                 1 + random.below(four_rows ? 3 : 4), 1 + random.below(2),
                                 fmt::join(support::names_of(policies, &AnyPolicy::name), "', '"));
  for (const AnyPolicy& policy : policies) {
    for (const AnyPolicy::SettingValue& setting : policy.settings()) {
      if (random.below(setting.info.name == "in-force" ? 12 : 3) == 0) {
        text += fmt::format("{}.{} = {}\n", policy.name(), setting.info.name,
                            random_value(setting.info, random));
      }
    }
  }
  return text;
}

/// Conformance plays each game, and compares the solver and the tables with brute force.
void check_random_files(unsigned first_seed, int count) {
  for (unsigned seed = first_seed; count > 0; ++seed) {
    engine::Random random(seed);
    const std::string text = random_file(random);
    try {
      const Variant variant(read_game(text, catalog()));
      --count;
      check_conformance(variant, 4);
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), testing::StartsWith("line ")) << text;
    } catch (const std::logic_error& error) {
      ADD_FAILURE() << error.what() << "\nseed " << seed << ":\n" << text;
    }
  }
}

TEST(RandomGames, AnyFileThatLoadsIsSafeToPlay) {
  check_random_files(1, 150);
}

TEST(LongRandomGames, AnyFileThatLoadsIsSafeToPlay) {
  check_random_files(1000, 5000);
}

}  // namespace

}  // namespace mancala::test
