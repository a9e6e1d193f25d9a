// Lays out JSON, tables and paragraphs.
#include "tools/cli/framework/output.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <ostream>
#include <utility>

#include "src/io/terminal_text.h"

namespace interleave::cli {
namespace {

// A path need not be UTF-8, and JSON must be.
std::string scalar_json(const nlohmann::ordered_json& value) {
    return value.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

bool is_list_of_objects(const nlohmann::ordered_json& value) {
    return value.is_array() && !value.empty() && value.front().is_object();
}

bool needs_lines(const nlohmann::ordered_json& value) {
    return is_list_of_objects(value) || (value.is_object() && std::any_of(value.begin(), value.end(), needs_lines));
}

void print_json_value(std::ostream& out, const nlohmann::ordered_json& value, std::size_t indent, bool on_lines) {
    if (!value.is_structured()) {
        out << scalar_json(value);
        return;
    }
    out << (value.is_object() ? '{' : '[');
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin()) out << (on_lines ? "," : ", ");
        if (on_lines) out << '\n' << std::string(indent + 2, ' ');
        if (value.is_object()) out << scalar_json(item.key()) << ": ";
        print_json_value(out, *item, indent + 2, needs_lines(*item));
    }
    if (on_lines) out << '\n' << std::string(indent, ' ');
    out << (value.is_object() ? '}' : ']');
}

}  // namespace

Option json_option() {
    return {.name = "json", .help = "print one JSON document on standard output, and nothing else there"};
}

void print_json(std::ostream& out, const nlohmann::ordered_json& document) {
    print_json_value(out, document, 0, true);
    out << '\n';
}

std::size_t output_width() {
    constexpr std::size_t narrowest = 40;
    std::size_t width = 120;
    winsize terminal{};
    if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &terminal) == 0 && terminal.ws_col > 0) width = terminal.ws_col;
    if (const char* setting = std::getenv("COLUMNS")) {
        const std::string_view digits = setting;
        std::from_chars(digits.data(), digits.data() + digits.size(), width);
    }
    return std::max(width, narrowest);
}

void print_paragraph(std::ostream& out, std::string_view text) {
    // Left whole in a file or a pipe, where a break would only get in the way of grep.
    const std::size_t width = ::isatty(STDOUT_FILENO) != 0 ? output_width() : std::string::npos;
    for (const std::string& line : wrapped(printable(text), width)) out << line << '\n';
}

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)) {
    std::vector<std::string> titles(columns_.size());
    std::ranges::transform(columns_, titles.begin(), &Column::title);
    add_row(std::move(titles));
}

void Table::add_row(std::vector<std::string> cells) {
    cells.resize(columns_.size());
    for (std::string& cell : cells) cell = printable(cell);
    rows_.push_back(std::move(cells));
}

void Table::print(std::ostream& out) const {
    std::vector<std::size_t> widths(columns_.size());
    for (const auto& row : rows_) {
        for (std::size_t at = 0; at < row.size(); ++at) widths[at] = std::max(widths[at], cell_count(row[at]));
    }
    for (const auto& row : rows_) {
        std::string line;
        for (std::size_t at = 0; at < row.size(); ++at) {
            const std::string gap(widths[at] - cell_count(row[at]), ' ');
            line += (columns_[at].is_number ? gap + row[at] : row[at] + gap) + "  ";
        }
        out << line.erase(line.find_last_not_of(' ') + 1) << '\n';
    }
}

}  // namespace interleave::cli
