#include "sfml/speaker.hpp"

#include <deque>
#include <memory>

#include <SFML/Audio.hpp>
#include <fcntl.h>
#include <unistd.h>

#include "files/files.hpp"
#include "sfml/sfml_versions.hpp"

namespace mancala::gui {
namespace {

/// While one lives, standard error goes nowhere: audio drivers write to it directly.
class Hush {
 public:
  Hush() { ::dup2(support::File("/dev/null", O_WRONLY).descriptor(), STDERR_FILENO); }
  Hush(const Hush&) = delete;
  Hush& operator=(const Hush&) = delete;
  ~Hush() {
    ::dup2(saved_, STDERR_FILENO);
    ::close(saved_);
  }

 private:
  int saved_ = ::dup(STDERR_FILENO);
};

struct Voice {
  explicit Voice(Sound kind) { sfml::load(buffer, synthesise(kind), samples_a_second); }

  sf::SoundBuffer buffer;
  std::optional<sf::Sound> sound;
};

}  // namespace

Speaker system_speaker() {
  return [voices = std::make_shared<std::deque<Voice>>()](Sound sound) {
    if (voices->empty()) {
      const Hush hush;
      for (const Sound each : all_sounds) {
        Voice& voice = voices->emplace_back(each);
        voice.sound.emplace(voice.buffer);
      }
    }
    (*voices)[static_cast<std::size_t>(sound)].sound->play();
  };
}

}  // namespace mancala::gui
