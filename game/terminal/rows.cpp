// Wraps, clips and joins rows.
#include "game/terminal/rows.h"

#include <algorithm>

#include "src/io/terminal_text.h"
#include "src/language/unicode.h"

namespace interleave::terminal {
namespace {

int cells_in(std::string_view text) {
    return static_cast<int>(display_width(text));
}

Piece blanks(int count, Style style = Style::plain) {
    return {std::string(std::max(count, 0), ' '), style};
}

// Runs of spaces, and runs of anything else, in turn. A run may change style on the way.
Rows words_and_gaps(const Row& row) {
    Rows runs;
    for (const Piece& piece : row) {
        for (std::string_view rest = piece.text(); !rest.empty();) {
            const bool is_gap = rest.front() == ' ';
            const std::string_view run = rest.substr(0, is_gap ? rest.find_first_not_of(' ') : rest.find(' '));
            if (runs.empty() || runs.back().back().text().ends_with(' ') != is_gap) runs.emplace_back();
            runs.back().emplace_back(run, piece.style());
            rest.remove_prefix(run.size());
        }
    }
    return runs;
}

}  // namespace

Piece::Piece(std::string_view text, Style style) : text_(printable(text)), style_(style) {}

int count_of(const Rows& rows) {
    return static_cast<int>(rows.size());
}

int width_of(const Row& row) {
    int width = 0;
    for (const Piece& piece : row) width += cells_in(piece.text());
    return width;
}

Row fitted(const Row& row, int width, Style filling) {
    Row result;
    for (const Piece& piece : row) {
        if (width <= 0) break;
        const bool is_blank = piece.text().find_first_not_of(' ') == std::string::npos;
        const std::string text = is_blank ? piece.text().substr(0, width) : clipped(piece.text(), width);
        result.emplace_back(text, piece.style());
        width -= cells_in(text);
    }
    result.push_back(blanks(width, filling));
    return result;
}

Rows wrap(const Row& row, int width, int indent) {
    const int room = std::max(width - indent, 2);
    Rows rows(1);
    int used = 0;
    const auto make_room = [&](int cells) {
        if (used + cells > width && used > indent) {
            rows.push_back({blanks(indent)});
            used = indent;
        }
    };
    const auto add = [&](const Piece& piece) {
        rows.back().push_back(piece);
        used += cells_in(piece.text());
    };
    for (const Row& run : words_and_gaps(row)) {
        const bool is_gap = run.front().text().starts_with(' ');
        const bool fits = width_of(run) <= room;
        if (fits && !is_gap) make_room(width_of(run));
        for (const Piece& piece : run) {
            if (fits || is_gap) {
                add(piece);
                continue;
            }
            for (const std::string& part : wrapped(piece.text(), room)) {
                make_room(cells_in(part));
                add({part, piece.style()});
            }
        }
    }
    for (Row& line : rows) {
        while (!line.empty() && line.back().text().ends_with(' ')) line.pop_back();
    }
    return rows;
}

Rows paragraph(std::string_view text, int width, Style style) {
    return text.empty() ? Rows() : wrap({{text, style}}, width);
}

Rows flow(const Rows& items, int width) {
    constexpr int gap = 2;
    Rows rows;
    for (const Row& item : items) {
        if (rows.empty() || width_of(rows.back()) + gap + width_of(item) > width) {
            append(rows, wrap(item, width, gap));
        } else {
            rows.back().push_back(blanks(gap));
            append(rows.back(), item);
        }
    }
    return rows;
}

Rows at_most(Rows rows, int height, int width, std::string_view notice) {
    if (count_of(rows) <= height) return rows;
    rows.resize(std::max(height, 0));
    if (!rows.empty()) {
        rows.back() = fitted(rows.back(), width - cells_in(notice));
        rows.back().emplace_back(notice, Style::faint);
    }
    return rows;
}

Rows slice(const Rows& rows, int top, int height) {
    Rows part(std::max(height, 0));
    for (int row = 0; row < height && top + row < count_of(rows); ++row) part[row] = rows[top + row];
    return part;
}

int top_around(int row, int count, int height) {
    return std::clamp(row - (height - 1) / 2, 0, std::max(count - height, 0));
}

Rows side_by_side(const std::vector<Rows>& columns, int column_width) {
    Rows rows(std::ranges::max(columns, {}, &Rows::size).size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const Rows& column : columns) {
            if (&column != &columns.front()) rows[row].emplace_back("│", Style::faint);
            append(rows[row], fitted(row < column.size() ? column[row] : Row(), column_width));
        }
    }
    return rows;
}

Row title_bar(std::string_view left, std::string_view right, int width) {
    const Piece end(" " + std::string(right) + " ", Style::inverse);
    Row row = fitted({{" " + std::string(left), Style::inverse}}, width - cells_in(end.text()), Style::inverse);
    row.push_back(end);
    return row;
}

Row divider(std::string_view label, int width) {
    Row row;
    if (!label.empty()) row = {{"─ ", Style::faint}, {label, Style::strong}, {" "}};
    std::string line;
    for (int cell = width_of(row); cell < width; ++cell) line += "─";
    row.emplace_back(line, Style::faint);
    return row;
}

}  // namespace interleave::terminal
