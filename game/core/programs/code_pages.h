// A program's files as the board shows them: coloured, with tooltips, and a method at a time.
#pragma once
#include <vector>

#include "game/api/board.h"
#include "game/core/model/listing.h"
#include "game/core/model/manual.h"
#include "src/runtime/story.h"

namespace interleave::game {

// The text need not be valid C#. Its code starts after the `//!` lines at the top.
[[nodiscard]] Listing csharp_listing(Source source);

class CodePages {
public:
    // `is_level` says that the first file is a level. The image must outlive it.
    CodePages(const image::Image& image, bool is_level, const Manual& manual);

    [[nodiscard]] const Listing& first() const { return files_.front().listing; }
    // Those of the call's method, with its statement marked. Empty if it is in no file of the user's.
    [[nodiscard]] std::vector<api::Line> lines_around(const runtime::Call& call) const;
    [[nodiscard]] api::Line line_at(std::uint32_t place) const;
    // Of the first file.
    [[nodiscard]] std::vector<api::Line> lines_in(Span span) const;

private:
    struct File {
        Listing listing;
        std::vector<Tooltip> tooltips;  // by line, from 0
    };

    [[nodiscard]] const File* file_at(std::uint32_t place) const;
    [[nodiscard]] Span statement_at(const runtime::Call& call) const;

    const image::Image* image_;
    std::vector<File> files_;  // the user's
};

}  // namespace interleave::game
