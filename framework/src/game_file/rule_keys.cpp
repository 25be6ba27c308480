#include "game_file/rule_keys.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "game_file/clashes.hpp"
#include "text/text.hpp"

namespace mancala::game_file {

namespace {

constexpr std::size_t most_options = 20;
constexpr std::size_t most_choices = 20;

/// The policy of the sheet that `name` means.
const AnyPolicy& listed(const Entry& where, const std::string& name, const Catalog& catalog,
                        const Sheet& sheet) {
  const std::string spelled = where.blaming([&] { return catalog.policy(name).policy.name(); });
  const AnyPolicy* policy = sheet.find(spelled);
  if (policy == nullptr) {
    where.fail(fmt::format("{} is not among the game's rules", spelled));
  }
  return *policy;
}

AnyPolicy::SettingValue setting_of(const Entry& where, const AnyPolicy& policy,
                                   const std::string& name) {
  const auto all = policy.settings();
  if (all.empty()) {
    where.fail(policy.name() + " has no settings");
  }
  return all[where.blaming([&] {
    return support::index_of(
        policy.name() + " setting", name,
        support::names_of(all, [](const auto& each) { return each.info.name; }));
  })];
}

/// Those that people most often add at the end of a file.
bool is_top_level_key(std::string_view key) {
  return std::ranges::count(std::array{"pits", "seeds", "title", "summary", "base", "add", "remove",
                                       "rules", "region", "source"},
                            key) > 0;
}

/// The tables of the game's policies that have this setting, as a file writes them.
std::vector<std::string> tables_with(std::string_view setting, const Sheet& sheet) {
  std::vector<std::string> tables;
  for (const AnyPolicy& policy : sheet.policies) {
    if (!value_of(policy, setting).empty()) {
      tables.push_back('[' + policy.name() + ']');
    }
  }
  return tables;
}

/// For a key that is no setting of the policy under which it stands.
void refuse_misplaced(const Entry& entry, const AnyPolicy& policy, const Sheet& sheet) {
  const std::vector<std::string> tables = tables_with(entry.key(), sheet);
  if (is_top_level_key(entry.key()) || !tables.empty()) {
    entry.fail(fmt::format("'{}' is no setting of {}; move it {}", entry.key(), policy.name(),
                           is_top_level_key(entry.key()) ? "above the first table"
                                                         : "under " + support::any_listed(tables)));
  }
}

/// What a policy's table sets.
std::vector<Change> read_changes(const Entry& table, const Catalog& catalog, const Sheet& sheet) {
  const AnyPolicy& policy = listed(table, table.key(), catalog, sheet);
  std::vector<Change> changes;
  for (const Entry& entry : table.members()) {
    if (value_of(policy, entry.key()).empty()) {
      refuse_misplaced(entry, policy, sheet);
    }
    const OptionInfo info = setting_of(entry, policy, entry.key()).info;
    if (entry.is_flag() && std::ranges::count(info.choices, "on", &OptionInfo::Choice::name) == 0) {
      entry.fail(fmt::format("'{}' cannot be true or false; `mancala policies {}` lists its values",
                             info.name, policy.name()));
    }
    changes.push_back(
        {policy.name(), info.name, entry.blaming([&] { return info.checked(entry.setting()); })});
  }
  return changes;
}

void read_list(Table& file, const Catalog& catalog, Sheet& sheet) {
  const auto add = [&](const std::vector<Entry>& names) {
    for (const Entry& name : names) {
      const AnyPolicy policy = name.blaming([&] { return catalog.policy(name.text()).policy; });
      if (sheet.find(policy.name()) != nullptr) {
        name.fail(policy.name() + " is among the rules already");
      }
      sheet.policies.push_back(policy);
    }
  };
  const auto rules = sheet.policies.empty() ? file.get("rules") : file.find("rules");
  if (rules && !sheet.policies.empty()) {
    rules->fail(
        "a game with a base takes its rules from there; change them with 'add' and 'remove'");
  }
  add(rules ? rules->list() : std::vector<Entry>());
  for (const Entry& name : file.list("remove")) {
    const std::string gone = listed(name, name.text(), catalog, sheet).name();
    std::erase_if(sheet.policies, [&](const AnyPolicy& each) { return each.name() == gone; });
  }
  add(file.list("add"));
}

/// An option whose choices are the values of one setting.
SheetOption read_setting_option(Table& table, const Entry& path, const Catalog& catalog,
                                const Sheet& sheet) {
  const std::string text = path.text();
  const std::size_t dot = text.find('.');
  if (dot == std::string::npos) {
    path.fail("write a setting as its policy, a full stop and its name");
  }
  const AnyPolicy& policy = listed(path, text.substr(0, dot), catalog, sheet);
  SheetOption option{setting_of(path, policy, text.substr(dot + 1)).info, {}};
  if (option.info.is_list) {
    path.fail("a list cannot be an option by itself; give the option choices that set it");
  }
  if (option.info.range) {
    auto [least, most] = *option.info.range;
    table.read("min", least, least, most);
    table.read("max", most, least, most);
    option.info =
        OptionInfo::of_numbers(option.info.name, least, most, option.info.choices.front().meaning);
  }
  for (const OptionInfo::Choice& choice : option.info.choices) {
    option.changes.push_back({{policy.name(), option.info.name, choice.name}});
  }
  return option;
}

SheetOption read_choices(const Entry& choices, const Catalog& catalog, const Sheet& sheet) {
  SheetOption option;
  for (const Entry& entry : choices.list()) {
    if (option.changes.size() > most_choices) {
      entry.fail(fmt::format("an option may have at most {} choices", most_choices));
    }
    Table choice(entry);
    option.info.choices.push_back({choice.get("name").text(), choice.get("meaning").text()});
    choice.read("hidden", option.info.choices.back().is_hidden);
    std::vector<Change>& changes = option.changes.emplace_back();
    for (const Entry& policy : choice.get("set").members()) {
      std::ranges::move(read_changes(policy, catalog, sheet), std::back_inserter(changes));
    }
    choice.finish();
    if (changes.empty()) {
      entry.fail("a choice must set something");
    }
  }
  return option;
}

SheetOption read_option(const Entry& entry, const Catalog& catalog, const Sheet& sheet) {
  Table table(entry);
  const std::string name = table.get("name").text();
  const auto setting = table.find("setting");
  SheetOption option = setting ? read_setting_option(table, *setting, catalog, sheet)
                               : read_choices(table.get("choices"), catalog, sheet);
  table.finish();
  option.info.name = name;
  if (option.changes.empty()) {
    entry.fail("an option needs choices");
  }
  if (!sheet.usual_choice(option)) {
    if (option.info.range) {
      entry.fail("the game's own setting lies outside this option's range");
    }
    std::vector<Change> own = option.changes.front();
    for (Change& change : own) {
      change.value = setting_of(entry, *sheet.find(change.policy), change.setting).value;
    }
    option.info.choices.push_back({"usual", "the game's own rule"});
    option.changes.push_back(std::move(own));
  }
  return option;
}

/// A choice that switches a policy on or off could bring a conflict.
void check_choices(const SheetOption& option, const Catalog& catalog, const Sheet& sheet,
                   Origin origin) {
  for (std::size_t choice = 0; !option.info.range && choice < option.changes.size(); ++choice) {
    std::vector<AnyPolicy> policies = sheet.policies;
    for (const Change& change : option.changes[choice]) {
      apply(change, policies);
    }
    check_together(policies, catalog);
    if (origin == Origin::user) {
      check_no_clash(policies);
    }
  }
}

void refuse_stray_settings(const Table& file, const Sheet& sheet) {
  for (const Entry& entry : file.unasked()) {
    if (entry.is_table()) {
      continue;
    }
    if (const auto tables = tables_with(entry.key(), sheet); !tables.empty()) {
      entry.fail(fmt::format("'{}' is a setting; move it to the end of the file, under a line {}",
                             entry.key(), support::any_listed(tables)));
    }
  }
}

/// Carried rules spell out every setting, so one that they lack is newer than their game.
void keep_earlier_meanings(Table& file, Sheet& sheet) {
  const auto capture = file.find("FacingPitCapture");
  if (capture && !Table(*capture).find("back-row") &&
      std::ranges::any_of(sheet.policies, &AnyPolicy::answers<ask::uses_stores>)) {
    apply({"FacingPitCapture", "back-row", "on"}, sheet.policies);
  }
}

}  // namespace

Entry where_rules_are_listed(Table& file) {
  return file.find("rules").value_or(
      file.find("add").value_or(file.find("remove").value_or(file.self())));
}

void check_rules(Table& file, const Catalog& catalog, const std::vector<AnyPolicy>& policies,
                 const std::function<void(const std::vector<AnyPolicy>&)>& check) {
  const auto complaint = [&](const std::vector<AnyPolicy>& tried) -> std::string {
    try {
      check(tried);
      return {};
    } catch (const InputError& error) {
      return error.what();
    }
  };
  const std::string cause = complaint(policies);
  for (const AnyPolicy& policy : cause.empty() ? std::vector<AnyPolicy>() : policies) {
    const auto table = file.find(policy.name());
    for (const Entry& entry : table ? table->members() : std::vector<Entry>()) {
      const AnyPolicy::SettingValue setting =
          setting_of(entry, catalog.policy(policy.name()).policy, entry.key());
      std::vector<std::string> others{setting.usual};
      if (!setting.info.range && cause.find(policy.name()) != std::string::npos) {
        others =
            support::names_of(setting.info.choices, [](const auto& choice) { return choice.name; });
      }
      for (const std::string& other : others) {
        std::vector<AnyPolicy> changed = policies;
        apply({policy.name(), setting.info.name, other}, changed);
        if (complaint(changed).empty()) {
          entry.fail(cause);
        }
      }
    }
  }
  if (!cause.empty()) {
    where_rules_are_listed(file).fail(cause);
  }
}

void read_rules(Table& file, const Catalog& catalog, Sheet& sheet, Origin origin) {
  read_list(file, catalog, sheet);
  const std::vector<Entry> options = file.list("option");
  const auto names = support::names_of(catalog.policies(),
                                       [](const Registered& each) { return each.policy.name(); });
  refuse_stray_settings(file, sheet);
  file.finish(names);
  for (const Entry& table : file.unasked()) {
    for (const Change& change : read_changes(table, catalog, sheet)) {
      apply(change, sheet.policies);
    }
  }
  check_rules(file, catalog, sheet.policies,
              [&](const auto& policies) { check_together(policies, catalog); });
  if (origin == Origin::record) {
    keep_earlier_meanings(file, sheet);
  }

  // An option of the base goes when the file has changed what it chose between.
  std::erase_if(sheet.options,
                [&](const SheetOption& option) { return !sheet.usual_choice(option); });
  const auto own_start = static_cast<std::ptrdiff_t>(sheet.options.size());
  for (const Entry& entry : options) {
    SheetOption option = read_option(entry, catalog, sheet);
    entry.blaming([&] { check_choices(option, catalog, sheet, origin); });
    const auto same =
        std::find_if(sheet.options.begin(), sheet.options.begin() + own_start,
                     [&](const SheetOption& each) { return each.info.name == option.info.name; });
    if (same - sheet.options.begin() < own_start) {
      *same = std::move(option);
    } else if (sheet.options.push_back(std::move(option)); sheet.options.size() > most_options) {
      entry.fail(fmt::format("a game may have at most {} options", most_options));
    }
  }
}

}  // namespace mancala::game_file
