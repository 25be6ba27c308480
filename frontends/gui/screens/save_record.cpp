#include <mancala/board/message.hpp>

#include "platform/clock.hpp"
#include "screens/files.hpp"
#include "text/unicode.hpp"

namespace mancala::gui {
namespace {

class SaveRecord final : public Screen {
 public:
  SaveRecord(Shell& shell, std::vector<Record> records, app::RecordFile& file, std::string name,
             Action on_saved)
      : Screen(shell),
        records_(std::move(records)),
        file_(&file),
        name_(std::move(name)),
        on_saved_(std::move(on_saved)) {}

  void appear() override { shell().targets().focus("file"); }

  void draw(const Widgets& ui, Rect area) override {
    title(ui, top_bar(ui, area), tr("Save a record"));
    area = Rect::around(area.centre(), 740, 140);
    const bool taken = taken_name_ == name_;
    write(ui.canvas, area.cut_top(56, gap),
          taken ? question_
                : tr("A record is a text file of the moves, which can be replayed and shared."),
          {16}, taken ? ui.theme.warning : ui.theme.faint_text);
    Rect row = area.cut_top(52);
    const Rect button = row.cut_right(130, gap);
    ui.field("file", tr("File"), row, name_, [this] { save(false); });
    ui.button(
        "save", button, taken ? tr("Replace") : tr("Save"), [this, taken] { save(taken); },
        Widgets::Look::primary);
  }

 private:
  void save(bool may_replace) {
    const std::filesystem::path file = app::typed_path(name_);
    question_ = file_->question_for(file);
    if (!question_.empty() && !may_replace) {
      taken_name_ = name_;
      return;
    }
    file_->save(file, records_);
    if (on_saved_) {
      on_saved_();
    }
    shell().tell(tr("The record is in {file}", {{"file", support::printable(file.string())}}));
    shell().back();
  }

  std::vector<Record> records_;
  app::RecordFile* file_;
  std::string question_;
  std::string name_;
  Action on_saved_;
  std::optional<std::string> taken_name_;
};

}  // namespace

void open_save_record(Shell& shell, const std::vector<Record>& records, app::RecordFile& file,
                      Action on_saved) {
  const std::filesystem::path suggested = file.suggestion();
  const std::string dated =
      "~/" + records.front().variant.about().name + app::local_time(app::now(), "-%Y-%m-%d.ogn");
  shell.open(std::make_unique<SaveRecord>(
      shell, records, file, suggested.empty() ? dated : suggested.string(), std::move(on_saved)));
}

}  // namespace mancala::gui
