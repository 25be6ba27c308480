#include "platform/clock.hpp"
#include "screens/screens.hpp"
#include "text/unicode.hpp"

namespace mancala::gui {
namespace {

class SaveRecord final : public Screen {
 public:
  SaveRecord(Shell& shell, std::string text, std::string name,
             std::function<void(const std::filesystem::path&)> on_saved)
      : Screen(shell),
        text_(std::move(text)),
        name_(std::move(name)),
        on_saved_(std::move(on_saved)) {}

  void appear() override { shell().targets().focus("File"); }

  void draw(const Widgets& ui, Rect area) override {
    title(ui, top_bar(ui, area), "Save a record");
    area = Rect::around(area.centre(), 740, 140);
    const bool taken = taken_name_ == name_;
    write(ui.canvas, area.cut_top(56, gap),
          taken ? "That file exists. Replace it, or type another name."
                : "A record is a text file of the moves, which can be replayed and shared.",
          {16}, taken ? ui.theme.warning : ui.theme.faint_text);
    Rect row = area.cut_top(52);
    const Rect button = row.cut_right(130, gap);
    ui.field("File", row, name_, [this] { save(false); });
    ui.button(
        button, taken ? "Replace" : "Save", [this, taken] { save(taken); }, Widgets::Look::primary);
  }

 private:
  void save(bool may_replace) {
    const std::filesystem::path file = app::typed_path(name_);
    if (std::filesystem::is_regular_file(file) && !may_replace) {
      taken_name_ = name_;
      return;
    }
    support::replace_file(file, text_);
    if (on_saved_) {
      on_saved_(file);
    }
    shell().tell("The record is in " + support::printable(file.string()));
    shell().back();
  }

  std::string text_;
  std::string name_;
  std::function<void(const std::filesystem::path&)> on_saved_;
  std::optional<std::string> taken_name_;
};

}  // namespace

void open_save_record(Shell& shell, const std::vector<Record>& records,
                      const std::filesystem::path& suggested,
                      std::function<void(const std::filesystem::path&)> on_saved) {
  const std::string dated =
      "~/" + records.front().variant.about().name + app::local_time(app::now(), "-%Y-%m-%d.ogn");
  shell.open(std::make_unique<SaveRecord>(shell, app::file_text(records),
                                          suggested.empty() ? dated : suggested.string(),
                                          std::move(on_saved)));
}

}  // namespace mancala::gui
