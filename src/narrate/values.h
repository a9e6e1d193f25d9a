// Slots and their values, as C# writes them.
#pragma once
#include <string>
#include <string_view>

#include "src/runtime/story.h"

namespace interleave::narrate {

// Null if the object has no such slot of its own, as an array has none for its length.
[[nodiscard]] const image::Slot* slot_of(const image::Image& image, const runtime::Datum& address);
// ".count", "[2]" or "[2].X"
[[nodiscard]] std::string suffix_of(const image::Image& image, const runtime::Datum& address);
[[nodiscard]] std::string number_text(const image::Image& image, std::uint64_t bits, const image::Slot* slot);
// Of the three slots of the library's decimal. `flags` is the number of places, or if negative its complement.
[[nodiscard]] std::string decimal_text(std::uint64_t flags, std::uint64_t high, std::uint64_t low);
// With escapes, and cut short if it is long.
[[nodiscard]] std::string string_text(std::string_view text, std::size_t longest = 100);
// "List<int>.Add" gives "List.Add".
[[nodiscard]] std::string without_type_arguments(std::string_view name);

}  // namespace interleave::narrate
