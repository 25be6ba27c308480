#pragma once

#include <optional>
#include <span>
#include <string_view>

#include <SFML/Audio.hpp>
#include <SFML/Graphics.hpp>

#include "ui/input.hpp"

// The calls that differ between SFML 2 and SFML 3.
namespace mancala::gui::sfml {

/// Defined where the window is: these read the same in both versions.
std::optional<Input> key_input(sf::Keyboard::Key key, bool control, bool shift);
std::optional<Input> pointer_input(Input::Kind kind, sf::Vector2i at,
                                   sf::Mouse::Button button = sf::Mouse::Button::Left);

#if SFML_VERSION_MAJOR >= 3

inline sf::Vector2u desktop_size() {
  return sf::VideoMode::getDesktopMode().size;
}
inline void open(sf::RenderWindow& window, sf::Vector2u size, bool full_screen) {
  window.create(sf::VideoMode(size), "Mancala",
                full_screen ? sf::State::Fullscreen : sf::State::Windowed);
}
inline void set_icon(sf::Window& window, sf::Vector2u size, const std::uint8_t* pixels) {
  window.setIcon(size, pixels);
}
inline bool load(sf::Font& font, std::string_view bytes) {
  return font.openFromMemory(bytes.data(), bytes.size());
}
/// A buffer that fails to load is silent.
inline void load(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples, unsigned rate) {
  static_cast<void>(
      buffer.loadFromSamples(samples.data(), samples.size(), 1, rate, {sf::SoundChannel::Mono}));
}
bool resize(auto& texture, sf::Vector2u size) {
  return texture.resize(size);
}
inline sf::Text text(const sf::Font& font, const sf::String& string, unsigned size) {
  return {font, string, size};
}

/// Passes on each input that is waiting.
void poll(sf::Window& window, const auto& take) {
  using sf::Event;
  while (const auto event = window.pollEvent()) {
    if (const auto* key = event->getIf<Event::KeyPressed>()) {
      take(key_input(key->code, key->control, key->shift));
    } else if (const auto* typed = event->getIf<Event::TextEntered>()) {
      take(Input{Input::Kind::character, {}, typed->unicode});
    } else if (const auto* moved = event->getIf<Event::MouseMoved>()) {
      take(pointer_input(Input::Kind::point, moved->position));
    } else if (const auto* pressed = event->getIf<Event::MouseButtonPressed>()) {
      take(pointer_input(Input::Kind::press, pressed->position, pressed->button));
    } else if (const auto* released = event->getIf<Event::MouseButtonReleased>()) {
      take(pointer_input(Input::Kind::release, released->position, released->button));
    } else if (!event->is<Event::MouseMovedRaw>()) {
      take(Input{event->is<Event::Closed>() ? Input::Kind::close : Input::Kind::refresh});
    }
  }
}

#else

inline sf::Vector2u desktop_size() {
  return {sf::VideoMode::getDesktopMode().width, sf::VideoMode::getDesktopMode().height};
}
inline void open(sf::RenderWindow& window, sf::Vector2u size, bool full_screen) {
  window.create(sf::VideoMode(size.x, size.y), "Mancala",
                full_screen ? sf::Style::Fullscreen : sf::Style::Default);
}
inline void set_icon(sf::Window& window, sf::Vector2u size, const std::uint8_t* pixels) {
  window.setIcon(size.x, size.y, pixels);
}
inline bool load(sf::Font& font, std::string_view bytes) {
  return font.loadFromMemory(bytes.data(), bytes.size());
}
/// A buffer that fails to load is silent.
inline void load(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples, unsigned rate) {
  buffer.loadFromSamples(samples.data(), samples.size(), 1, rate);
}
bool resize(auto& texture, sf::Vector2u size) {
  return texture.create(size.x, size.y);
}
inline sf::Text text(const sf::Font& font, const sf::String& string, unsigned size) {
  return {string, font, size};
}

/// Passes on each input that is waiting.
void poll(sf::Window& window, const auto& take) {
  using sf::Event;
  for (Event event{}; window.pollEvent(event);) {
    if (event.type == Event::KeyPressed) {
      take(key_input(event.key.code, event.key.control, event.key.shift));
    } else if (event.type == Event::TextEntered) {
      take(Input{Input::Kind::character, {}, event.text.unicode});
    } else if (event.type == Event::MouseMoved) {
      take(pointer_input(Input::Kind::point, {event.mouseMove.x, event.mouseMove.y}));
    } else if (event.type == Event::MouseButtonPressed ||
               event.type == Event::MouseButtonReleased) {
      take(pointer_input(
          event.type == Event::MouseButtonPressed ? Input::Kind::press : Input::Kind::release,
          {event.mouseButton.x, event.mouseButton.y}, event.mouseButton.button));
    } else {
      take(Input{event.type == Event::Closed ? Input::Kind::close : Input::Kind::refresh});
    }
  }
}

#endif

}  // namespace mancala::gui::sfml
