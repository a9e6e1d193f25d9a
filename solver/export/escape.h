// Keeps any text plain text, in each format that is written.
#pragma once
#include <string>
#include <string_view>

namespace interleave {

// For content and for attributes. What XML can't hold becomes a visible sign.
[[nodiscard]] std::string xml_text(std::string_view text);
// These three bring their own quotes.
[[nodiscard]] std::string json_string(std::string_view text);
[[nodiscard]] std::string dot_string(std::string_view text);
// A cell that no spreadsheet takes for a formula.
[[nodiscard]] std::string csv_cell(std::string_view text);
// For the inside of one of Graphviz's HTML-like labels.
[[nodiscard]] std::string dot_label_text(std::string_view text);

}  // namespace interleave
