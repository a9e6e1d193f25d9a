#include "src/narrate/values.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

#include "src/io/terminal_text.h"

namespace interleave::narrate {
namespace {

template <class Real>
std::string real_text(Real number) {
    if (std::isnan(number)) return "NaN";
    if (std::isinf(number)) return number < 0 ? "-Infinity" : "Infinity";
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

}  // namespace

const image::Slot* slot_of(const image::Image& image, const runtime::Datum& address) {
    if (address.kind != runtime::Datum::Kind::object || address.type == image::ClassId::none) return nullptr;
    const image::Class& type = image.classes[static_cast<std::size_t>(address.type)];
    const int count = static_cast<int>(type.slots.size());
    const bool is_array = type.shape == image::Shape::array;
    if (count == 0 || (is_array ? address.slot < type.rank : address.slot >= count)) return nullptr;
    return &type.slots[static_cast<std::size_t>(is_array ? (address.slot - type.rank) % count : address.slot)];
}

std::string suffix_of(const image::Image& image, const runtime::Datum& address) {
    const image::Slot* slot = slot_of(image, address);
    if (slot == nullptr) return {};
    const image::Class& type = image.classes[static_cast<std::size_t>(address.type)];
    std::string path = slot->path.empty() ? "" : '.' + slot->path;
    if (type.shape != image::Shape::array) return path;
    const std::string index = std::to_string((address.slot - type.rank) / static_cast<int>(type.slots.size()));
    return (type.rank > 1 ? "[element " : "[") + index + ']' + path;
}

std::string number_text(const image::Image& image, std::uint64_t bits, const image::Slot* slot) {
    switch (slot != nullptr ? slot->look : image::Look::integer) {
        case image::Look::boolean: return bits != 0 ? "true" : "false";
        case image::Look::character:
            if (bits >= ' ' && bits <= '~') return {'\'', static_cast<char>(bits), '\''};
            return "(char)" + std::to_string(bits);
        case image::Look::natural: return std::to_string(bits);
        case image::Look::single: return real_text(static_cast<float>(std::bit_cast<double>(bits)));
        case image::Look::real: return real_text(std::bit_cast<double>(bits));
        case image::Look::address: return bits == 0 ? "null" : std::to_string(bits);
        case image::Look::enumeration: {
            if (slot->enumeration < 0) break;
            const auto& members = image.enumerations[static_cast<std::size_t>(slot->enumeration)];
            const auto member = std::ranges::find(members, bits, &image::Enumerator::bits);
            if (member != members.end()) return member->name;
            break;
        }
        case image::Look::integer: break;
    }
    return std::to_string(static_cast<std::int64_t>(bits));
}

std::string decimal_text(std::uint64_t flags, std::uint64_t high, std::uint64_t low) {
    constexpr std::uint64_t half = 0xFFFF'FFFF;
    const auto sign_and_places = static_cast<std::int32_t>(flags);
    const auto places =
        static_cast<std::size_t>(std::min(sign_and_places < 0 ? ~sign_and_places : sign_and_places, 28));
    std::array parts{high & half, low >> 32, low & half};
    std::string text;
    while (parts != std::array<std::uint64_t, 3>{} || text.size() <= places) {
        std::uint64_t rest = 0;
        for (std::uint64_t& part : parts) {
            part += rest << 32;
            rest = part % 10;
            part /= 10;
        }
        text.insert(text.begin(), static_cast<char>('0' + rest));
    }
    if (places > 0) text.insert(text.size() - places, ".");
    return sign_and_places < 0 ? '-' + text : text;
}

std::string string_text(std::string_view text, std::size_t longest) {
    std::string escaped;
    for (const char letter : text.substr(0, 8 * longest)) {
        if (letter == '"' || letter == '\\' || letter == '\n') escaped += '\\';
        escaped += letter == '\n' ? 'n' : letter;
    }
    return '"' + clipped(printable(escaped), longest) + '"';
}

std::string without_type_arguments(std::string_view name) {
    std::string plain;
    int depth = 0;
    for (const char letter : name) {
        if (letter == '<') ++depth;
        if (depth == 0) plain += letter;
        if (letter == '>' && depth > 0) --depth;
    }
    return plain;
}

}  // namespace interleave::narrate
