#pragma once

// Games as a learner sees them: rows of numbers, and numbered actions.

#include <mancala/learning/batch.hpp>
#include <mancala/learning/mcts.hpp>
#include <mancala/learning/observer.hpp>
#include <mancala/learning/stage.hpp>
