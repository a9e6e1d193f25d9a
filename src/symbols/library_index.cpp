#include "src/symbols/library_index.h"

#include <algorithm>

namespace interleave::csharp::tables {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_name_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

// Takes the next word off the front, if only spaces come before it.
std::string_view take_word(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    std::size_t length = 0;
    while (length < text.size() && is_name_character(text[length])) ++length;
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

// The name that ends the text, but for any type parameters.
std::string_view last_name(std::string_view text) {
    if (text.ends_with('>')) text = text.substr(0, text.rfind('<'));
    std::size_t start = text.size();
    while (start > 0 && is_name_character(text[start - 1])) --start;
    return text.substr(start);
}

std::string_view delegate_name(std::string_view rest) {
    // A tuple in the result opens with a parenthesis too, but after no name.
    for (std::size_t at = rest.find('('); at != nowhere; at = rest.find('(', at + 1)) {
        if (const std::string_view name = last_name(rest.substr(0, at)); !name.empty()) return name;
    }
    return {};
}

// `text` starts in the first column, and runs to the end of the file.
std::string_view declared_name(std::string_view text) {
    while (text.starts_with('[') && text.find(']') != nowhere) text.remove_prefix(text.find(']') + 1);
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
        if (word == "delegate") return delegate_name(text);
        if (word == "class" || word == "struct" || word == "interface" || word == "enum") return take_word(text);
        if (word == "record") {
            word = take_word(text);
            return word == "class" || word == "struct" ? take_word(text) : word;
        }
    }
    return {};
}

// The method whose first parameter has the modifier `this` just after the text, if any.
std::string_view extension_name(std::string_view before) {
    if (before.ends_with("ref ")) before.remove_suffix(4);
    if (before.ends_with("in ")) before.remove_suffix(3);
    before = before.substr(0, before.find_last_not_of(" \r\n") + 1);
    if (!before.ends_with('(')) return {};
    before.remove_suffix(1);
    return last_name(before);
}

}  // namespace

LibraryIndex::LibraryIndex(std::span<const EmbeddedFile> files) {
    for (const EmbeddedFile& file : files) {
        if (file.path.ends_with(".cs")) scan(file);
    }
}

void LibraryIndex::scan(const EmbeddedFile& file) {
    const std::string_view text = file.bytes;
    std::string_view space;
    bool has_static_class = false;
    const auto add = [&](Entries& entries, std::string_view name) {
        if (name.empty()) return;
        std::vector<Entry>& list = entries[name];
        if (list.empty() || list.back().file != &file) list.push_back({space, &file});
    };
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = std::min(text.find('\n', at), text.size());
        if (text[at] == ' ' || at == end) continue;
        const std::string_view line = text.substr(at, end - at);
        if (constexpr std::string_view keyword = "namespace "; line.starts_with(keyword)) {
            space = line.substr(keyword.size(), line.find(';') - keyword.size());
            for (std::size_t dot = space.size(); dot != nowhere; dot = space.substr(0, dot).rfind('.')) {
                spaces_.insert(space.substr(0, dot));
            }
        } else {
            add(types_, declared_name(text.substr(at)));
            has_static_class |= line.find("static ") != nowhere;
        }
    }
    if (!has_static_class) return;
    for (std::size_t at = text.find("this "); at != nowhere; at = text.find("this ", at + 1)) {
        add(extensions_, extension_name(text.substr(0, at)));
    }
}

std::span<const LibraryIndex::Entry> LibraryIndex::types_named(std::string_view name) const {
    const auto found = types_.find(name);
    return found == types_.end() ? std::span<const Entry>() : found->second;
}

std::span<const LibraryIndex::Entry> LibraryIndex::extensions_named(std::string_view name) const {
    const auto found = extensions_.find(name);
    return found == extensions_.end() ? std::span<const Entry>() : found->second;
}

}  // namespace interleave::csharp::tables
