#include "solver/generate/parts.h"

#include <algorithm>
#include <ranges>
#include <span>

#include "src/language/unicode.h"
#include "src/shipped/embedded.h"

namespace interleave {
std::span<const EmbeddedFile> puzzle_parts();
}

namespace interleave::generate {
namespace {

// A heading of keys, and then a part in each row.
void read_table(const std::string& kind, std::span<const std::string> rows, std::vector<Part>& parts) {
    const std::vector<std::string> keys = pieces_of(rows.front(), '|');
    for (const std::string& row : rows.subspan(1)) {
        const std::vector<std::string> cells = pieces_of(row, '|');
        Part& part = parts.emplace_back(Part{{cells.front()}, kind});
        for (std::size_t column = 0; column < keys.size(); ++column) part.texts[keys[column]] = cells.at(column);
    }
}

void read_parts(std::string_view file, std::vector<Part>& parts) {
    Entry* entry = nullptr;
    std::string* text = nullptr;
    bool follows_a_gap = false;
    while (!file.empty()) {
        const std::string_view line = file.substr(0, file.find('\n'));
        file.remove_prefix(std::min(file.size(), line.size() + 1));
        const std::vector<std::string> words = pieces_of(line, ' ');
        if (words.empty() || line.starts_with('#')) {
            follows_a_gap = true;
            continue;
        }
        if (words[0] == "table") return read_table(words.at(1), pieces_of(file, '\n'), parts);
        if (line.starts_with(' ') && text != nullptr) {
            *text += (text->empty() ? "" : follows_a_gap ? "\n~\n" : "\n") + std::string(without_blanks_around(line));
        } else if (words[0] == "part") {
            entry = &parts.emplace_back(Part{{words.at(2)}, words.at(1)});
        } else if (words[0] == "mistake") {
            entry = &parts.back().mistakes.emplace_back(Entry{words.at(1)});
        } else if (entry != nullptr) {
            const std::size_t colon = line.find(':');
            text = &entry->texts[std::string(line.substr(0, colon))];
            *text = without_blanks_around(line.substr(colon + 1));
        }
        follows_a_gap = false;
    }
}

}  // namespace

const std::string* Entry::find(std::string_view key) const {
    const auto found = texts.find(key);
    return found == texts.end() ? nullptr : &found->second;
}

std::vector<std::string> Entry::words(std::string_view key) const {
    const std::string* text = find(key);
    return text == nullptr ? std::vector<std::string>() : pieces_of(*text, ' ');
}

int Entry::number(std::string_view key, int otherwise) const {
    const std::string* text = find(key);
    return text == nullptr ? otherwise : std::stoi(*text);
}

std::string Part::topic_of(const Entry& mistake) const {
    return (mistake.find("topic") != nullptr ? mistake.words("topic") : words("topic")).at(0);
}

const std::vector<Part>& all_parts() {
    static const std::vector<Part> all = [] {
        std::map<std::string_view, std::string_view> files;
        for (const EmbeddedFile& file : puzzle_parts()) files[file.path] = file.bytes;
        std::vector<Part> parts;
        for (const auto& [path, bytes] : files) read_parts(bytes, parts);
        return parts;
    }();
    return all;
}

std::vector<std::string> pieces_of(std::string_view text, char separator) {
    std::vector<std::string> pieces;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.find(separator, begin), text.size());
        const std::string_view piece = without_blanks_around(text.substr(begin, end - begin));
        if (!piece.empty()) pieces.emplace_back(piece);
    }
    return pieces;
}

}  // namespace interleave::generate
