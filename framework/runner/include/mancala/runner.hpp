#pragma once

// Computer players, matches between them, and what the results mean.

#include <mancala/runner/clock.hpp>
#include <mancala/runner/match.hpp>
#include <mancala/runner/player.hpp>
#include <mancala/runner/ratings.hpp>
#include <mancala/runner/sprt.hpp>
#include <mancala/runner/standings.hpp>
#include <mancala/runner/tournament.hpp>
