#include <mancala/board/message.hpp>

#include "platform/clock.hpp"
#include "screens/files.hpp"
#include "text/unicode.hpp"

namespace mancala::gui {
namespace {

class SaveOptions final : public Screen {
 public:
  explicit SaveOptions(Shell& shell)
      : Screen(shell), folder_(profile().autosave().folder().path().string()) {}

  void appear() override { shell().targets().focus("folder"); }

  void draw(const Widgets& ui, Rect area) override {
    title(ui, top_bar(ui, area), tr("Where games are saved"));
    const app::Autosave::Status& status = profile().autosave().status();
    area = Rect::around(area.centre(), 740, 370);
    Rect facts = area.cut_top(180, 16);
    ui.panel(facts);
    facts = facts.inset(18, 8);
    const bool exists = !status.file.empty();
    for (const auto& [name, value] :
         {std::pair<std::string, std::string>(tr("State"), app::tell_status(status)),
          {tr("When"), exists ? app::local_time(status.time) : tr("Never")},
          {tr("Where"),
           support::printable(
               (exists ? status.file : profile().autosave().folder().path()).string())}}) {
      Rect row = facts.cut_top(54);
      write(ui.canvas, row.cut_left(80), name, {15, true}, ui.theme.faint_text);
      write(ui.canvas, row, value, {16}, ui.theme.text);
    }
    write(ui.canvas, area.cut_top(56, gap),
          tr("Every move is saved as it is made. To carry a game between machines, choose a folder "
             "that they keep in sync."),
          {15}, ui.theme.faint_text);
    const Action use = [this] { profile().choose_save_folder(app::typed_path(folder_)); };
    Rect row = area.cut_top(52);
    const Rect button = row.cut_right(160, gap);
    ui.field("folder", tr("Folder"), row, folder_, use);
    ui.button("use", button, tr("Use this folder"), use, Widgets::Look::primary);
  }

 private:
  std::string folder_;
};

}  // namespace

void open_save_options(Shell& shell) {
  shell.open(std::make_unique<SaveOptions>(shell));
}

}  // namespace mancala::gui
