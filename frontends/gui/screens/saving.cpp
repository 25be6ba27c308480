#include "platform/clock.hpp"
#include "screens/files.hpp"
#include "screens/screens.hpp"
#include "text/unicode.hpp"

namespace mancala::gui {
namespace {

using screens::Control;
using screens::Verb;

class SaveRecord final : public screens::Screen {
 public:
  SaveRecord(Shell& shell, screens::Exhibit exhibit, std::string name)
      : Screen(shell), shell_(&shell), exhibit_(std::move(exhibit)), name_(std::move(name)) {}

  /// Enter presses only a primary button, and so never replaces a file.
  [[nodiscard]] screens::View view() const override {
    screens::Section form{
        .paragraphs =
            {tr("A record is a text file of the moves, which can be replayed and shared."),
             question_},
        .fields = {{"file", tr("File"), "", name_}},
        .buttons = {question_.empty() ? Control{tr("Save"), {Verb::start}}.primary()
                                      : Control{tr("Replace"), {Verb::done}}}};
    return screens::List{tr("Save a record"), {form}};
  }

  void act(const screens::Action& action) override {
    const bool was_asked = !std::exchange(question_, "").empty();
    if (action.verb == Verb::field) {
      name_ = action.text;
      return;
    }
    const std::filesystem::path file = app::typed_path(name_);
    question_ = was_asked && action.verb == Verb::done ? "" : exhibit_.file->question_for(file);
    if (question_.empty()) {
      exhibit_.file->save(file, exhibit_.records);
      exhibit_.on_saved();
      shell_->tell(tr("The record is in {file}", {{"file", support::printable(file.string())}}));
      shell_->back();
    }
  }

 private:
  Shell* shell_;
  screens::Exhibit exhibit_;
  std::string name_;
  std::string question_;  ///< Whether to replace the file of that name.
};

}  // namespace

void open_save_record(Shell& shell, const screens::Exhibit& exhibit) {
  const std::filesystem::path suggested = exhibit.file->suggestion();
  const std::string dated =
      "~/" + exhibit.game.variant().about().name + app::local_time(app::now(), "-%Y-%m-%d.ogn");
  shell.show(
      std::make_unique<SaveRecord>(shell, exhibit, suggested.empty() ? dated : suggested.string()));
}

void open_save_options(Shell& shell) {
  app::Profile& profile = shell.profile();
  const auto folder = std::make_shared<std::string>(profile.autosave().folder().path().string());
  const auto describe = [&profile, folder](const std::string& /*search*/) {
    return screens::List{tr("Where games are saved"),
                         {{.paragraphs = app::tell_saving(profile.autosave()),
                           .fields = {{"folder", tr("Folder"), "", *folder}},
                           .buttons = {Control{tr("Use this folder"), {Verb::done}}.primary()}}}};
  };
  shell.show(
      screens::list_screen(shell, {}, describe, [&profile, folder](const screens::Action& action) {
        if (action.verb == Verb::field) {
          *folder = action.text;
        } else {
          profile.choose_save_folder(app::typed_path(*folder));
        }
      }));
}

}  // namespace mancala::gui
