// The stories of a trace's moves, and the state that they end in.
#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "src/machine/folds.h"
#include "src/runtime/playback.h"

namespace interleave::narrate {

struct Film {
    const runtime::Machine* machine = nullptr;
    std::vector<runtime::Story> stories;
    std::vector<std::size_t> moves;  // by story, its move's index in the trace
    // If the last move ended the program, the state before it, with the mover's calls as they were at the end.
    runtime::Snapshot last;
    std::optional<runtime::Race> race;  // its threads are places in `last`
    int broken_invariant = 0;

    [[nodiscard]] const image::Image& image() const { return machine->image(); }
    [[nodiscard]] const image::Function& function(image::FunctionId id) const {
        return image().functions[static_cast<std::size_t>(id)];
    }
    [[nodiscard]] const image::Class& class_of(image::ClassId id) const {
        return image().classes[static_cast<std::size_t>(id)];
    }
    // An async method or an iterator is begun by a function of the same name, which does nothing else.
    [[nodiscard]] bool only_begins(image::FunctionId id) const;
    // These look in `last`, and give null for what is not there.
    [[nodiscard]] const runtime::ObjectSnapshot* object(int serial) const;
    [[nodiscard]] const runtime::ThreadSnapshot* thread(int serial) const;
};

// The machine must be a plain one, and outlive the film. The moves must be legal, and name threads by serials. Those
// that the folds hide get no story.
[[nodiscard]] Film film_of(const runtime::Machine& machine, std::span<const runtime::Move> moves,
                           std::span<const Fold> folds = {});

struct SourceLine {
    const Source* source = nullptr;  // null for none
    int line = 0;

    explicit operator bool() const { return source != nullptr; }
    bool operator==(const SourceLine&) const = default;
    [[nodiscard]] std::string file() const { return source != nullptr ? source->name() : std::string(); }
    [[nodiscard]] std::string text() const;
    // "Program.cs:12", with no folder.
    [[nodiscard]] std::string label() const;
};

[[nodiscard]] SourceLine line_at(const image::Image& image, std::uint32_t place);
// The user's line that the move is about, if it has one.
[[nodiscard]] SourceLine line_of(const image::Image& image, const runtime::Story& story);
// The innermost of the user's.
[[nodiscard]] SourceLine line_of(const image::Image& image, std::span<const runtime::Call> calls);
// For each move. One that lies wholly in the library gets the line that its thread was last at, or was started at.
[[nodiscard]] std::vector<SourceLine> lines_of(const Film& film);

}  // namespace interleave::narrate
