#include "src/runtime/texts.h"

namespace interleave::runtime {

std::optional<Value> TextTable::intern(std::u16string_view units) {
    constexpr std::size_t most_bytes = std::size_t{1} << 29;
    constexpr std::size_t bytes_per_text = 128;
    const std::scoped_lock lock(mutex_);
    if (const auto known = numbers_.find(units); known != numbers_.end()) return Value{known->second, Value::text};
    const std::size_t bytes = bytes_ + bytes_per_text + 2 * units.size();
    if (bytes > most_bytes) return std::nullopt;
    bytes_ = bytes;
    std::uint64_t hash = units.size();
    for (const char16_t unit : units) hash = hash * 0x100'0000'01B3 + unit;
    texts_.push_back({std::u16string(units), hash});
    numbers_.emplace(texts_.back().units, texts_.size() - 1);
    return Value{texts_.size() - 1, Value::text};
}

void TextTable::catch_up(std::vector<const Text*>& known) const {
    const std::scoped_lock lock(mutex_);
    while (known.size() < texts_.size()) known.push_back(&texts_[known.size()]);
}

std::string to_utf8(std::u16string_view units) {
    std::string bytes;
    append_utf8(bytes, units);
    return bytes;
}

void append_utf8(std::string& bytes, std::u16string_view units) {
    for (std::size_t index = 0; index < units.size(); ++index) {
        int code = units[index];
        if ((code & 0xFC00) == 0xD800 && index + 1 < units.size() && (units[index + 1] & 0xFC00) == 0xDC00) {
            code = 0x10000 + ((code & 0x3FF) << 10) + (units[++index] & 0x3FF);
        } else if ((code & 0xF800) == 0xD800) {
            code = 0xFFFD;
        }
        int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
        bytes.push_back(static_cast<char>(more == 0 ? code : 0xFF80 >> more | code >> 6 * more));
        while (more-- > 0) bytes.push_back(static_cast<char>(0x80 | (code >> 6 * more & 0x3F)));
    }
}

}  // namespace interleave::runtime
