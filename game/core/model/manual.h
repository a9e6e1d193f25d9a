// The Manual's entries, as levels/manual/ has them.
#pragma once
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace interleave::game {

struct ManualEntry {
    std::string id;
    std::string title;
    std::string summary;
    std::vector<std::string> body;  // paragraphs, with markup
    std::string dotnet;
    std::string example;               // the id of a level
    std::vector<std::string> aliases;  // what else people call it, for the search
};

struct ManualCategory {
    std::string id;
    std::string title;
    std::vector<ManualEntry> entries;
};

struct InlineText {
    enum class Kind : std::uint8_t { text, code, link };
    Kind kind = Kind::text;
    std::string text;
    std::string id;  // that a link leads to
};

struct Tooltip {
    std::string text;
    std::string manual;  // the id of an entry
};

class Manual {
public:
    Manual();
    Manual(const Manual&) = delete;
    Manual& operator=(const Manual&) = delete;
    ~Manual() = default;

    [[nodiscard]] const std::vector<ManualCategory>& categories() const { return categories_; }
    // Throws std::out_of_range if there is no such entry.
    [[nodiscard]] const ManualEntry& entry(std::string_view id) const;
    [[nodiscard]] Tooltip tooltip(std::string_view id) const { return {entry(id).summary, std::string(id)}; }
    // Splits a paragraph at `code`, [[id]] and [[id|text]]. A link shows the words that stand in it.
    [[nodiscard]] std::vector<InlineText> pieces(std::string_view paragraph) const;

private:
    std::vector<ManualCategory> categories_;
    std::map<std::string_view, const ManualEntry*> by_id_;
};

}  // namespace interleave::game
