// The parts that puzzles are made of, as the files in parts/ give them.
#pragma once
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace interleave::generate {

// A part, or a mistake in one: some texts, each under a key.
struct Entry {
    std::string name;
    std::map<std::string, std::string, std::less<>> texts;

    // Null if it has none.
    [[nodiscard]] const std::string* find(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> words(std::string_view key) const;
    [[nodiscard]] int number(std::string_view key, int otherwise) const;
};

struct Part : Entry {
    std::string kind;
    std::vector<Entry> mistakes;

    [[nodiscard]] std::string topic_of(const Entry& mistake) const;
};

// In the order of the files' names and lines.
[[nodiscard]] const std::vector<Part>& all_parts();

// Without the blanks round each piece, and without the pieces that are then empty.
[[nodiscard]] std::vector<std::string> pieces_of(std::string_view text, char separator);

}  // namespace interleave::generate
