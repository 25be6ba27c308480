#include <algorithm>
#include <map>

#include <fmt/format.h>

#include <mancala/board/error.hpp>

#include "board_page.hpp"
#include "files/files.hpp"
#include "match/shelves.hpp"
#include "opening.hpp"
#include "play/controller.hpp"
#include "study/replay.hpp"
#include "text/text.hpp"

namespace mancala::web {

namespace {

/// The analysis board, on one game of a file. Each change is written back to that file.
class StudyPage final : public BoardPage {
 public:
  StudyPage(Site& site, std::filesystem::path file, const Archive& archive, std::size_t index,
            bool reviews)
      : BoardPage(site),
        file_(std::move(file)),
        archive_(archive),
        number_(archive.numbers[index]),
        replay_({archive.records[index]}),
        written_(to_string(replay_.record())),
        wants_review_(reviews) {}

 private:
  [[nodiscard]] const Game& game() const override { return replay_.game(); }
  [[nodiscard]] app::Names names() const override { return replay_.names(); }
  [[nodiscard]] bool shows_previews() const override {
    return profile().settings().get("route") != "off";
  }
  [[nodiscard]] std::optional<Side> chooser() const override {
    if (game().is_over()) {
      return std::nullopt;
    }
    return pending_.held() ? Side::north : game().position().board().mover();
  }

  [[nodiscard]] bool has_review() const {
    return reviewed_ == replay_.record().moves && !review_.is_null();
  }
  [[nodiscard]] bool has_analysis() const {
    return analysed_ == game().position() && !pending_.held();
  }

  [[nodiscard]] Json job() const override {
    if (wants_review_ && !has_review() && !replay_.record().moves.empty()) {
      return with(job_on(replay_.record().game(), "review"), "names",
                  Json::array({names().south, names().north}));
    }
    return game().is_over() || analysed_ == game().position() ? Json() : job_on(game(), "analyse");
  }

  void take(const Json& result) override {
    if (result.contains("remarks")) {
      review_ = result;
      reviewed_ = replay_.record().moves;
      wants_review_ = false;
    } else {
      analysis_ = result;
      analysed_ = game().position();
    }
  }

  void choose(Pick choice) override {
    if (const auto move = pending_.add(choice, game().position().turn())) {
      replay_.play(*move);
      animate_last_move();
      save();
    }
  }

  /// If another tab has changed the file, this version goes to a file of its own.
  void save() {
    const std::string changed = to_string(replay_.record());
    if (std::exchange(written_, changed) == changed) {
      return;
    }
    const std::string text = archive_.text_with({{number_, changed}});
    if (std::error_code gone;
        !std::filesystem::exists(file_, gone) ||
        support::read_file(file_, 2 * most_bytes_opened) != known_.value_or(archive_.text)) {
      site().tell("Another tab has changed this game, so your version is kept as a new one.");
      site().go(keep_for_study(site(), changed), true);
      return;
    }
    support::replace_file(file_, text);
    known_ = text;
  }

  void obey(const std::string& action, const Json& value) override {
    pending_ = {};
    if (action == "step" && replay_.step(value.get<int>()) && value == 1) {
      animate_last_move();
    } else if (action == "node") {
      replay_.go_to_node(value.get<std::size_t>());
    } else if (action == "go") {
      replay_.go_to(value.get<std::size_t>());
    } else if (action == "field") {
      value["id"] == 0 ? replay_.set_comment(value.value("text", ""))
                       : set_sign(value["chosen"].get<std::size_t>());
    } else if (action == "delete" && replay_.node() != app::MoveTree::root) {
      replay_.remove_move();
    } else if (action == "promote") {
      replay_.promote_line();
    } else if (action == "review") {
      wants_review_ = true;
    } else {
      hand_out(action);
    }
    save();
  }

  void hand_out(const std::string& action) {
    if (action == "play") {
      app::Controller::begin(profile(), replay_.match_from_here(profile()));
      site().go("play");
    } else if (action == "download") {
      site().download(game().variant().about().name + ".ogn", known_.value_or(archive_.text));
    } else if (action == "share" || action == "share-position") {
      site().share(to_string(action == "share"
                                 ? replay_.record()
                                 : Record(Game(game().variant(), game().position()))));
    }
  }

  static const std::vector<std::string>& signs() {
    static const std::vector<std::string> all{"none", "!!", "!", "!?", "?!", "?", "??"};
    return all;
  }

  [[nodiscard]] std::size_t own_sign() const {
    const auto& own = replay_.tree()[replay_.node()].signs;
    const auto found = std::ranges::find_first_of(signs(), own, {}, {}, symbol_of);
    return static_cast<std::size_t>(found - signs().begin()) % signs().size();
  }

  void set_sign(std::size_t chosen) {
    if (chosen != own_sign() && replay_.node() != app::MoveTree::root) {
      replay_.toggle_sign(signs().at(chosen == 0 ? own_sign() : chosen));
    }
  }

  void furnish(Json& screen) override {
    const std::string occasion = app::tell_occasion(replay_.record());
    const app::MoveTree::Node& node = replay_.tree()[replay_.node()];
    const bool at_start = replay_.node() == app::MoveTree::root;
    screen.update(
        {{"title", app::tell_variant(game().variant()) + (occasion.empty() ? "" : ": " + occasion)},
         {"saves", true}});
    furnish_words(screen);
    furnish_moves(screen);
    screen["buttons"].insert(
        screen["buttons"].end(),
        {with(button("Previous", "step", -1), "disabled", at_start),
         with(button("Next", "step", 1), "disabled", node.children.empty()),
         with(button("Review", "review"), "disabled",
              has_review() || wants_review_ || replay_.record().moves.empty())});
    screen["fields"] = Json::array({{{"id", 0}, {"title", "Comment"}, {"text", node.comment}}});
    if (!at_start) {
      screen["fields"].push_back(
          {{"id", 1}, {"title", "Sign"}, {"choices", signs()}, {"chosen", own_sign()}});
    }
    screen["menu"] = {
        with(button("Play from here", "play"), "disabled", game().is_over()),
        with(button("Make this the main line", "promote"), "disabled", replay_.is_in_main_line()),
        with(with(button("Delete this move", "delete"), "disabled", at_start), "confirm",
             "Delete this move and all that follows it?"),
        button("Share this game", "share"),
        button("Share this position", "share-position"),
        button("Download the record", "download")};
  }

  void furnish_words(Json& screen) const {
    const std::size_t count = game().moves().size();
    std::string told = count == 0
                           ? replay_.heading() + '.'
                           : replay_.label() + ": " + wording::headline(game(), count, names());
    if (const auto ending = replay_.ending()) {
      told += ' ' + ending->result;
    }
    Json& lines = screen["lines"];
    lines = {
        said(wording::paragraph({told, app::readable(replay_.tree()[replay_.node()].comment)}))};
    if (wants_review_ && !replay_.record().moves.empty()) {
      lines.push_back(said("Reviewing the game\u2026", "faint"));
    } else if (has_review() && replay_.is_in_main_line()) {
      const bool is_mistake =
          count > 0 && !review_["remarks"][count - 1]["sign"].get<std::string>().empty();
      lines.push_back(said((count == 0 ? review_["summary"] : review_["remarks"][count - 1]["text"])
                               .get<std::string>(),
                           is_mistake ? "danger" : "faint"));
    } else if (has_analysis()) {
      lines.push_back(said(analysis_["line"].get<std::string>(), "faint"));
    }
    if (has_review()) {
      screen["chart"] = {{"values", review_["chart"]},
                         {"at", replay_.is_in_main_line() ? Json(count) : Json()},
                         {"text", review_["summary"]}};
    }
    // The best move of each pit comes first, and so is put there last.
    const Json values = has_analysis() ? analysis_["values"] : Json::array();
    for (std::size_t rank = values.size(); rank-- > 0;) {
      const Spot pit(game().position().board().mover(), values[rank][0].get<int>());
      put_tag(screen["board"], index_of(pit, game().position()), values[rank][1].get<std::string>(),
              rank == 0 ? "gain" : "faint");
    }
  }

  void furnish_moves(Json& screen) const {
    std::size_t main_moves = 0;
    screen["moves"] = Json::array(
        {with(button("Start", "go", 0), "current", replay_.node() == app::MoveTree::root)});
    for (app::MoveTree::Word& word : replay_.tree().words(app::MoveTree::root)) {
      if (!word.is_comment && !word.in_variation && has_review()) {
        const Json& remark = review_["remarks"][main_moves++];
        word.text +=
            replay_.tree()[word.node].signs.empty() ? remark["sign"].get<std::string>() : "";
        word.text += remark["turning"] == true ? " (turning point)" : "";
      }
      screen["moves"].push_back(with(with(button(word.text, "node", word.node), "current",
                                          word.node == replay_.node() && !word.is_comment),
                                     "faint", word.is_comment || word.in_variation));
    }
  }

  std::filesystem::path file_;
  Archive archive_;
  std::size_t number_;
  app::Replay replay_;
  std::string written_;
  std::optional<std::string> known_;  ///< What we last wrote to the file.
  PendingMove pending_;
  bool wants_review_;
  Json review_;
  std::vector<Move> reviewed_;
  Json analysis_;
  std::optional<Position> analysed_;
};

/// For records that name no game. The answer goes into a copy of them.
class WhichGamePage final : public Page {
 public:
  WhichGamePage(Site& site, std::filesystem::path file) : Page(site), file_(std::move(file)) {}

  Json show() override {
    Json items = Json::array();
    for (const Definition& game : site().catalog().definitions()) {
      items.push_back(with(button(game.about().title, "name", game.about().name), "detail",
                           game.about().summary));
    }
    return {{"kind", "list"},
            {"title", "It names no game. Which is it?"},
            {"sections", Json::array({{{"items", items}}})}};
  }

  void act(const std::string& action, const Json& value) override {
    if (action == "name") {
      const Archive archive = load_archive(
          file_, site().catalog(), site().catalog().named_variant(value.get<std::string>()));
      std::map<std::size_t, std::string> named;
      for (std::size_t i = 0; i < archive.records.size(); ++i) {
        named[archive.numbers[i]] = to_string(archive.records[i]);
      }
      site().go(keep_for_study(site(), archive.text_with(named)), true);
    }
  }

 private:
  std::filesystem::path file_;
};

Json list_of_games(const std::string& name, const Archive& archive) {
  Json items = Json::array();
  for (std::size_t i = 0; i < archive.records.size(); ++i) {
    const Record& record = archive.records[i];
    const app::Names names = app::names_in(record);
    items.push_back(with(
        link_to(fmt::format("{}. {} against {}", archive.numbers[i], names.south, names.north),
                fmt::format("study/{}/{}", name, archive.numbers[i])),
        "detail",
        wording::paragraph({app::tell_variant(record.variant) + '.', app::tell_occasion(record)})));
  }
  const auto faults = support::names_of(archive.faults, [](const Archive::Fault& fault) {
    return fmt::format("Game {} cannot be read: {}.", fault.number, fault.message);
  });
  return {{"kind", "list"},
          {"title", "Which game?"},
          {"sections", Json::array({{{"paragraphs", faults}, {"items", items}}})}};
}

}  // namespace

std::unique_ptr<Page> study_page(Site& site, const Parts& parts) {
  const std::filesystem::path file = study_file(site, parts.empty() ? "" : parts[0]);
  Archive archive;
  try {
    archive = read_archive(support::read_file(file, 2 * most_bytes_opened), site.catalog());
  } catch (const UnknownGame&) {
    return std::make_unique<WhichGamePage>(site, file);
  }
  if (parts.size() == 1 && archive.spans.size() > 1) {
    return fixed_page(site, list_of_games(parts[0], archive));
  }
  const auto number = std::ranges::find(
      archive.numbers,
      parts.size() > 1 ? static_cast<std::size_t>(support::to_number(parts[1]).value_or(0)) : 1);
  if (number == archive.numbers.end()) {
    throw InputError("the file has no such game");
  }
  const auto index = static_cast<std::size_t>(number - archive.numbers.begin());
  for (const std::string& warning : archive.records[index].warnings) {
    site.profile().notify(support::as_sentence(warning));
  }
  return std::make_unique<StudyPage>(site, file, archive, index, parts.size() > 2);
}

}  // namespace mancala::web
