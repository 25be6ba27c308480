#include "sfml/window.hpp"

#include <csignal>
#include <thread>

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include "board/art.hpp"
#include "platform/log.hpp"
#include "resources/budget.hpp"
#include "sfml/sfml_canvas.hpp"
#include "sfml/sfml_versions.hpp"
#include "ui/keyboard.hpp"

namespace mancala::gui {

std::optional<Input> sfml::key_input(sf::Keyboard::Key key, bool control, bool shift) {
  using Key = sf::Keyboard::Key;
  using Kind = Input::Kind;
  static const std::map<Key, Kind> plain{
      {Key::Tab, Kind::tab},       {Key::Left, Kind::left},
      {Key::Right, Kind::right},   {Key::Up, Kind::up},
      {Key::Down, Kind::down},     {Key::Home, Kind::home},
      {Key::End, Kind::end},       {Key::Enter, Kind::enter},
      {Key::Escape, Kind::escape}, {Key::Backspace, Kind::backspace},
      {Key::Delete, Kind::erase},  {Key::F11, Kind::full_screen}};
  if (control) {
    const int letter = static_cast<int>(key) - static_cast<int>(Key::A);
    // SFML knows no key of a layout that is not Latin, but the letter that it types comes next.
    return key >= Key::A && key <= Key::Z
               ? shortcut(U'a' + static_cast<char32_t>(letter))
               : std::optional(Input{key == Key::Unknown ? Kind::unknown_shortcut : Kind::refresh});
  }
  const auto found = plain.find(key);
  if (found == plain.end()) {
    return std::nullopt;
  }
  return Input{found->second == Kind::tab && shift ? Kind::back_tab : found->second};
}

std::optional<Input> sfml::pointer_input(Input::Kind kind, sf::Vector2i at,
                                         sf::Mouse::Button button) {
  const sf::Vector2f pixel(at);
  return button == sf::Mouse::Button::Left ? std::optional(Input{kind, {pixel.x, pixel.y}})
                                           : std::nullopt;
}

namespace {

constexpr std::chrono::duration<double> between_frames(1.0 / 60);
/// SFML does not say when a window is uncovered, so it is redrawn for this share of idle time.
constexpr double idle_drawing_share = 0.003;

class Window {
 public:
  Window(Shell& shell, std::optional<Point> size) : shell_(&shell) {
    const sf::Vector2f desktop(sfml::desktop_size());
    const float height =
        std::max(std::min(500.F, desktop.y), std::min(desktop.y * 0.72F, desktop.x * 0.56F));
    const Point wanted = size.value_or(Point{height * 1.6F, height});
    windowed_size_ = sf::Vector2u(sf::Vector2f(wanted.x, wanted.y));
    open();
  }

  void run() {
    while (window_.isOpen()) {
      const engine::Stopwatch frame;
      catch_up();
      sfml::poll(window_, [this](const std::optional<Input>& input) { take(input); });
      if (window_.isOpen() && full_screen_ != shell_->preferences().is_full_screen()) {
        open();
      }
      std::this_thread::sleep_for(between_frames - frame.elapsed());
    }
  }

 private:
  /// Lets the time since the last call pass, and draws what it has changed.
  void catch_up() {
    const auto passed = static_cast<float>(std::exchange(since_updated_, {}).seconds());
    const bool moving = shell_->update(std::min(passed, 0.1F));
    if (moving || since_drawn_.seconds() * idle_drawing_share > drawing_seconds_) {
      draw();
    }
    note_frame(moving);
  }

  void open() {
    if (window_.isOpen() && !full_screen_) {
      windowed_size_ = window_.getSize();
    }
    full_screen_ = shell_->preferences().is_full_screen();
    const sf::Vector2u size = full_screen_ ? sfml::desktop_size() : windowed_size_;
    sfml::open(window_, size, full_screen_);
    const sf::Vector2i spare = sf::Vector2i(sfml::desktop_size()) - sf::Vector2i(size);
    window_.setPosition({std::max(0, spare.x / 2), std::max(0, spare.y / 2)});
    const Image icon = paint_icon();
    sfml::set_icon(window_, {icon.width, icon.height},
                   reinterpret_cast<const std::uint8_t*>(icon.pixels.data()));
    shell_->handle({Input::Kind::refresh});
  }

  void take(std::optional<Input> input) {
    if (std::exchange(awaits_shortcut_, input && input->kind == Input::Kind::unknown_shortcut) &&
        input && input->kind == Input::Kind::character) {
      input = shortcut(input->character);
    }
    if (!input || awaits_shortcut_ ||
        (input->kind == Input::Kind::character &&
         (input->character < U' ' || input->character == U'\x7F'))) {
      return;
    }
    if (input->kind == Input::Kind::close) {
      window_.close();
      return;
    }
    // An input must meet the targets that the one before it brought about, and a key that is held
    // down must not stop time.
    if (window_.isOpen() && shell_->needs_drawing() && input->kind != Input::Kind::point &&
        input->kind != Input::Kind::refresh) {
      catch_up();
    }
    input->to = input->to * (1 / canvas_.scale());
    shell_->handle(*input);
  }

  void draw() {
    const engine::Stopwatch cost;
    canvas_.begin();
    shell_->draw(canvas_);
    canvas_.end();
    window_.display();
    drawing_seconds_ = cost.seconds();
    since_drawn_ = {};
  }

  void note_frame(bool moving) {
    if (moving) {
      ++frames_;
      return;
    }
    if (frames_ > 10) {
      app::log::debug(
          fmt::format("animated at {:.0f} frames a second", frames_ / since_still_.seconds()));
    }
    frames_ = 0;
    since_still_ = {};
  }

  Shell* shell_;
  sf::RenderWindow window_;
  SfmlCanvas canvas_{window_};
  sf::Vector2u windowed_size_;
  bool full_screen_ = false;
  bool awaits_shortcut_ = false;
  double drawing_seconds_ = 0;
  engine::Stopwatch since_updated_;
  engine::Stopwatch since_drawn_;
  engine::Stopwatch since_still_;
  int frames_ = 0;
};

}  // namespace

bool has_display() {
  const pid_t probe = ::fork();
  if (probe == 0) {
    ::close(STDERR_FILENO);
    std::signal(SIGABRT, [](int /*signal*/) { ::_exit(1); });
    ::_exit(sfml::desktop_size().x > 0 ? 0 : 1);
  }
  int status = 1;
  return probe > 0 && ::waitpid(probe, &status, 0) == probe && status == 0;
}

Clipboard system_clipboard() {
  return {[] {
            const auto bytes = sf::Clipboard::getString().toUtf8();
            return std::string(bytes.begin(), bytes.end());
          },
          [](const std::string& text) {
            sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
          }};
}

void run_window(Shell& shell, std::optional<Point> size) {
  // SFML remarks on standard error about things that do no harm, such as a lack of vertical sync.
  sf::err().rdbuf(nullptr);
  Window(shell, size).run();
}

}  // namespace mancala::gui
