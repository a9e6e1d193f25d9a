// Text as C# holds it.
#pragma once
#include <string>
#include <string_view>

namespace interleave {

void append_utf16(std::u16string& units, char32_t code);
[[nodiscard]] std::u16string utf16_of(std::string_view utf8);

}  // namespace interleave
