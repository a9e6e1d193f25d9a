// A position of a program, as a screen shows it.
#pragma once
#include "game/core/programs/code_pages.h"
#include "game/core/programs/scene.h"

namespace interleave::game {

// Fills in what Play::draw() does.
void draw_scene(const Scene& scene, const CodePages& pages, const Manual& manual, Outcome outcome, api::Screen& screen);

}  // namespace interleave::game
