// Tells a program's trace to a person.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "src/narrate/rows.h"

namespace interleave::narrate {

struct Frame {
    std::string function;
    SourceLine line;  // none for a row that stands for many calls

    [[nodiscard]] std::string text() const {
        return line ? "in " + function + ", " + line.label() + ": " + line.text() : function;
    }
};

struct Stack {
    std::string heading;        // "t1 waits for the lock on `b`, which t2 holds"
    std::vector<Frame> frames;  // the user's, innermost first
};

struct Narrative {
    std::vector<Row> rows;
    std::vector<std::string> conclusion;  // paragraphs on why it is a bug
    std::vector<Stack> stacks;
};

struct Ending {
    std::optional<WinKind> bug;
    std::optional<int> victim;  // the serial of the thread that is stuck or starves
    std::string breach;         // why a property is false
};

// Its text may hold anything that the program's does.
[[nodiscard]] Narrative narrative_of(const Film& film, const Ending& ending, const RowOptions& options = {});

// Only the paragraphs on why it is a bug.
[[nodiscard]] std::vector<std::string> conclusion_of(const Film& film, const Ending& ending, Foresight foresight);

// With a line for each row, paragraph and frame, and no columns. It is harmless on a terminal.
[[nodiscard]] std::string plain_text(const Narrative& narrative);

// The fields and captured variables that several threads used, or that were hoisted, as the code spells them.
[[nodiscard]] std::vector<std::string> contended_variables(const Film& film);

}  // namespace interleave::narrate
