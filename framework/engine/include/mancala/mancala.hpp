#pragma once

// The whole framework: boards, policies, games and records.

#include <mancala/board/error.hpp>
#include <mancala/board/notation.hpp>
#include <mancala/game/catalog.hpp>
#include <mancala/game/conformance.hpp>
#include <mancala/game/deal.hpp>
#include <mancala/game/define.hpp>
#include <mancala/game/draft.hpp>
#include <mancala/game/exercise.hpp>
#include <mancala/game/game.hpp>
#include <mancala/game/game_file.hpp>
#include <mancala/game/naming.hpp>
#include <mancala/game/narration.hpp>
#include <mancala/game/perft.hpp>
#include <mancala/game/record.hpp>
#include <mancala/game/summary.hpp>
