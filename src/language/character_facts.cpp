#include "src/language/character_facts.h"

#ifdef __EMSCRIPTEN__
#include <algorithm>
#include <clocale>
#include <cstdlib>
#else
#include <utf8proc.h>
#endif

namespace interleave {

constexpr Character bad_byte{.code = 0xFFFD, .bytes = 1, .is_valid = false};

#ifdef __EMSCRIPTEN__

// utf8proc is packaged only as machine code, so tools/build-site.sh writes its answers out as a table.
CharacterFacts facts_of(char32_t code) {
    struct Run {
        char32_t first;
        CharacterFacts facts;
    };
    static constexpr Run runs[] = {
#include INTERLEAVE_CHARACTER_RUNS
    };
    return std::ranges::upper_bound(runs, code, {}, &Run::first)[-1].facts;
}

Character decode_past_ascii(std::string_view text) {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t before = uselocale(utf8);
    wchar_t code = 0;
    const int bytes = std::mbtowc(&code, text.data(), text.size());
    uselocale(before);
    return bytes < 1 ? bad_byte : Character{static_cast<char32_t>(code), static_cast<std::size_t>(bytes)};
}

#else

CharacterFacts facts_of(char32_t code) {
    const utf8proc_property_t& property = *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
    return {static_cast<int>(property.charwidth),
            property.category >= UTF8PROC_CATEGORY_LU && property.category <= UTF8PROC_CATEGORY_NL,
            property.ignorable != 0};
}

Character decode_past_ascii(std::string_view text) {
    utf8proc_int32_t code = 0;
    const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                        static_cast<utf8proc_ssize_t>(text.size()), &code);
    return bytes < 1 ? bad_byte : Character{static_cast<char32_t>(code), static_cast<std::size_t>(bytes)};
}

#endif

}  // namespace interleave
