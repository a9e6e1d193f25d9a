// Reads a puzzle file: header lines, then the board.
#include "src/ctf/puzzle.h"

#include <algorithm>

#include "src/ctf/words.h"

namespace interleave::ctf {
namespace {

constexpr int max_par = 1'000'000;

struct PuzzleHeader {
    Span span;
    std::string key;
    std::string value;
};

std::string without_margins(std::string_view text) {
    const std::size_t begin = text.find_first_not_of(" \t");
    if (begin == std::string_view::npos) return {};
    return std::string(text.substr(begin, text.find_last_not_of(" \t") + 1 - begin));
}

// The last header is "BOARD:".
std::vector<PuzzleHeader> headers_of(const Source& source) {
    std::vector<PuzzleHeader> headers;
    for (int line = 1; line <= source.line_count(); ++line) {
        const std::string_view text = source.trimmed_line(line);
        if (text.empty()) continue;
        const Span span = source.line_span(line);
        if (!headers.empty() && !source.slice(span).starts_with(text)) {
            headers.back().value.append(" ").append(text);
            continue;
        }
        const std::size_t colon = text.find(':');
        if (colon == std::string_view::npos) {
            throw InputError(source, span, "expected a header such as 'Goal: blue', or 'BOARD:' before the numbers");
        }
        headers.push_back({span, without_margins(text.substr(0, colon)), without_margins(text.substr(colon + 1))});
        if (is_word(headers.back().key, "board")) return headers;
    }
    const auto end = static_cast<std::uint32_t>(source.text().size());
    throw InputError(source, {end, end}, "a puzzle ends with 'BOARD:' and the board's numbers");
}

void apply_header(const PuzzleHeader& header, Puzzle& puzzle) {
    const auto is = [&](std::string_view key) { return is_word(header.key, key); };
    if (is("title")) {
        puzzle.title = header.value;
    } else if (is("goal")) {
        puzzle.goal = read_outcome(header.value);
    } else if (is("red") || is("blue")) {
        puzzle.settings.strategy[is("red") ? Team::red : Team::blue] = read_strategy(header.value);
    } else if (is("quantum")) {
        puzzle.settings.quantum = read_quantum(header.value);
    } else if (is("par")) {
        puzzle.par = read_count(header.value, "the par", max_par);
    } else if (is("hint")) {
        puzzle.hints.push_back(header.value);
    } else if (is("lesson")) {
        puzzle.lesson = header.value;
    } else if (!is("board")) {
        throw InputError("unknown header; a puzzle has Title, Goal, Red, Blue, Quantum, Par, Hint and Lesson");
    }
}

}  // namespace

Puzzle read_puzzle(const Source& source) {
    const std::vector<PuzzleHeader> headers = headers_of(source);
    const auto first_named = [&](std::string_view key) {
        return std::ranges::find_if(headers, [&](const PuzzleHeader& header) { return is_word(header.key, key); });
    };
    Puzzle puzzle{.title = source.name()};
    for (const PuzzleHeader& header : headers) {
        try {
            apply_header(header, puzzle);
        } catch (const InputError& error) {
            throw InputError(source, header.span, error.cause());
        }
        if (!is_word(header.key, "hint") && &*first_named(header.key) != &header) {
            throw InputError(source, header.span, "this header is given twice");
        }
    }
    const Span board_line = headers.back().span;
    if (first_named("goal") == headers.end()) {
        throw InputError(source, board_line, "a puzzle needs a 'Goal:' of red, blue or draw before its board");
    }
    puzzle.board = read_board(source, static_cast<std::uint32_t>(source.text().find(':', board_line.begin) + 1));
    return puzzle;
}

Outcome read_outcome(std::string_view name) {
    for (const Outcome outcome : outcomes) {
        if (is_word(name, name_of(outcome))) return outcome;
    }
    throw InputError("there is no outcome '" + std::string(name) + "'; choose red, blue or draw");
}

std::string_view objective_of(Outcome goal) {
    if (goal == Outcome::draw) return "Force a draw.";
    return goal == Outcome::red ? "Make red win." : "Make blue win.";
}

}  // namespace interleave::ctf
