#pragma once

#include "match/match.hpp"

// Where both choose at once in a game by link, whoever is first sends only a seal: a salted hash of
// the pit. The pit follows once the other is bound to a choice too. Every match here has a letter.
namespace mancala::web {

/// Whether our seal is due to be opened, and was made on another device.
bool lacks_salt(const app::Match& match);
/// Whether one of the salts that are shown makes this the choice behind the seal.
bool opens(const app::Letter& letter, const std::string& seal, Pick choice);

/// The match with our part of a move that is made together. If it `lacks_salt`, this choice is
/// open and the friend's is withdrawn, so that losing a salt never pays.
app::Match with_choice(app::Match match, Pick choice);
/// Opens our seal if the friend has chosen, and plays the move if both choices are known.
void settle_choices(app::Match& match, const BySide<std::optional<Pick>>& known);
/// What the friend may see.
app::Match without_secret(app::Match match);

}  // namespace mancala::web
