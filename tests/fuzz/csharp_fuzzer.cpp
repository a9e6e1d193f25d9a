// A libFuzzer target: any bytes are a C# file whose nodes lie in it, or an InputError with a place.
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "src/csharp/limits.h"
#include "src/csharp/parse.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer picks the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    namespace csharp = interleave::csharp;
    try {
        const auto file =
            csharp::parse_file("fuzz.cs", {reinterpret_cast<const char*>(data), size}, csharp::Dialect::modelling);
        for (const csharp::Node& node : file->nodes) {
            const interleave::Span span = node.place.span;
            if (span.begin > span.end || span.end > file->source.text().size()) std::abort();
            if (node.height > csharp::max_nesting) std::abort();
        }
    } catch (const interleave::InputError& error) {
        if (error.position().line == 0) std::abort();
    }
    return 0;
}
