// What an object can see and do during one game frame.
#pragma once

#include <vector>

#include "model/mod.h"
#include "sim/script.h"

namespace tickscope {

// Past this many live objects a simulation halts.
inline constexpr std::size_t most_live_objects = 100000;

// A new actor: the subject, or one that an object asks for, which is made once that object's turn is over.
struct Birth {
    TypeId type;
    Coord position;
    int start_delay = 0;
    bool is_subject = false;  // The scenario's setup applies to it.
    int object_id = first_object_id;
};

struct Turn {
    const Mod& mod;
    const Script& script;
    Tick frame;  // 0 at creation.
    Tick clock;  // The game-wide counter: G in the engine pages.
    GameSpeed speed;
    std::vector<Birth>& births;
};

// What an object's game frame ends with, unless it halts the game.
enum class Fate { Lives, Gone };

// Hands a halt on to the caller.
#define TICKSCOPE_TRY(expression) \
    if (auto attempt = (expression); !attempt) return std::unexpected(std::move(attempt.error()))

}  // namespace tickscope
