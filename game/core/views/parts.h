// The pieces that several requests read or answer with.
#pragma once
#include <memory>
#include <string>

#include "game/api/screen.h"
#include "game/core/model/call.h"
#include "game/core/model/library.h"
#include "game/core/model/pieces.h"

namespace interleave::game {

struct PlayedLevel {
    Level level;
    std::unique_ptr<Play> play;
    std::string refusal;  // why the play stops short of the moves asked for
    bool is_hinted = false;
    bool is_preview = false;
};

[[nodiscard]] Level level_in(const Call& call, const api::LevelRef& reference);
[[nodiscard]] PlayedLevel position_in(const Call& call, const api::Position& position);
// Of a level that is given by no id. Throws RequestError.
[[nodiscard]] const std::string& text_in(const api::LevelRef& reference);
[[nodiscard]] RequestError no_such_level(const std::string& id);

[[nodiscard]] api::LevelLink link_view(const LevelEntry& entry);

}  // namespace interleave::game
