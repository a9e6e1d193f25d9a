// A libFuzzer target: any bytes are highlighted, and then are a level that compiles or an InputError.
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "src/language/highlight.h"
#include "src/language/load.h"
#include "src/machine/machine.h"

namespace {

void require_highlights_in_order(const interleave::Source& source) {
    std::uint32_t end = 0;
    for (const interleave::Highlight& piece : interleave::highlight(source)) {
        if (piece.span.begin < end || piece.span.end >= source.text().size()) std::abort();
        end = piece.span.end;
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer picks the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    try {
        require_highlights_in_order(interleave::Source("fuzz.level", bytes));
        const interleave::Machine machine(interleave::load_program("fuzz.level", bytes));
        static_cast<void>(machine.broken_invariant(machine.first_state()));
    } catch (const interleave::InputError& error) {
        if (error.position().line == 0) std::abort();
    }
    return 0;
}
