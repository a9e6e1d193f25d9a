// Moves and threads as the machine tells them, with nothing folded. Each text but a place ends its last line.
#pragma once
#include <cstdint>
#include <string>

#include "src/runtime/story.h"

namespace interleave::program {

[[nodiscard]] std::string raw_place(const image::Image& image, std::uint32_t place);
[[nodiscard]] std::string raw_move(const image::Image& image, const runtime::Story& story);
// Of a move that ends the program or is cut.
[[nodiscard]] std::string raw_ending(const image::Image& image, const runtime::Story& story);
[[nodiscard]] std::string raw_threads(const image::Image& image, const runtime::Snapshot& snapshot);

}  // namespace interleave::program
