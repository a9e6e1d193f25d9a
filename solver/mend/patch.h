// Changes to the text of a program's files.
#pragma once
#include <span>
#include <string>
#include <vector>

#include "src/language/source.h"

namespace interleave::mend {

struct Edit {
    const Source* source = nullptr;
    Span span;  // that `text` replaces
    std::string text;
    bool operator==(const Edit&) const = default;
};

struct Patch {
    std::string kind;     // "volatile", "lock", ...
    std::string summary;  // an imperative clause
    std::vector<Edit> edits;
};

// Sorts the edits, and says whether they are apart from each other.
[[nodiscard]] bool put_in_order(Patch& patch);

// These take edits that are in order.
[[nodiscard]] std::string edited_text(const Source& source, const Patch& patch);
// In the unified format.
[[nodiscard]] std::string diff_of(const Patch& patch);

}  // namespace interleave::mend
