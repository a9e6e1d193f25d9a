// What commands print: JSON documents, tables and paragraphs.
#pragma once
#include <cstddef>
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "tools/cli/framework/command.h"

namespace interleave::cli {

// --json
[[nodiscard]] Option json_option();
// One line for each field, and for each object in a field's list.
void print_json(std::ostream& out, const nlohmann::ordered_json& document);

// COLUMNS if it is set, else the width of the terminal, else 120.
[[nodiscard]] std::size_t output_width();
// Makes the text printable and wraps it.
void print_paragraph(std::ostream& out, std::string_view text);

// Aligned columns under a heading. Cells are made printable.
class Table {
public:
    struct Column {
        std::string title;
        bool is_number = false;  // aligned to the right
    };

    explicit Table(std::vector<Column> columns);
    void add_row(std::vector<std::string> cells);
    void print(std::ostream& out) const;

private:
    std::vector<Column> columns_;
    std::vector<std::vector<std::string>> rows_;
};

}  // namespace interleave::cli
