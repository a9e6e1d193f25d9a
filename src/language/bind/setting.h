// Reads the value of a header or of an option, and refuses a bad one at its place.
#pragma once
#include <algorithm>
#include <charconv>
#include <iterator>
#include <string>
#include <string_view>

#include "src/language/parse/level_syntax.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::language {

// The value of a header, which lies in the source, or of an option, which does not.
class Setting {
public:
    Setting(const Source& source, const HeaderLine& line) : source_(&source), key_(line.entry->name) {
        std::copy_if(line.value.begin(), line.value.end(), std::back_inserter(pieces_),
                     [](std::string_view piece) { return !piece.empty(); });
        if (pieces_.empty()) pieces_.push_back(line.value.front());
    }
    Setting(const Source& source, std::string_view key, std::string_view value)
        : source_(&source), key_(key), pieces_{value} {}
    Setting(std::string_view option, std::string_view value) : key_(option), pieces_{without_blanks_around(value)} {}

    [[nodiscard]] Span span() const {
        return {source_->span_of(pieces_.front()).begin, source_->span_of(pieces_.back()).end};
    }

    [[noreturn]] void refuse(std::string_view part, const std::string& cause) const {
        if (source_ != nullptr) throw InputError(*source_, source_->span_of(part), cause);
        throw InputError(cause);
    }

    [[nodiscard]] std::string prose() const {
        std::string text;
        for (const std::string_view piece : pieces_) text.append(text.empty() ? "" : " ").append(piece);
        return text;
    }

    [[nodiscard]] Names items() const {
        Names found;
        for (std::string_view rest : pieces_) {
            for (std::size_t comma = 0; comma != std::string_view::npos; rest.remove_prefix(comma + 1)) {
                comma = rest.find(',');
                const std::string_view item = without_blanks_around(rest.substr(0, comma));
                if (!item.empty()) found.push_back(item);
            }
        }
        return found;
    }

    [[nodiscard]] Names some_items() const {
        Names found = items();
        if (found.empty()) refuse(pieces_.front(), in_ticks(key_) + " needs a value");
        return found;
    }

    [[nodiscard]] std::string_view only_item() const {
        const Names found = some_items();
        if (found.size() > 1) refuse(found[1], in_ticks(key_) + " takes only one value");
        return found.front();
    }

    // The row of a table that the item names.
    template <typename Rows>
    [[nodiscard]] const auto& choose(std::string_view item, const Rows& rows) const {
        const std::string wanted = ascii_lower_case(item);
        Names choices;
        for (const auto& row : rows) {
            if (row.name == wanted) return row;
            choices.push_back(row.name);
        }
        refuse(item, in_ticks(item) + " is no value of " + in_ticks(key_) + nearest_or_choices(item, choices));
    }

    [[nodiscard]] int number(int least, int most) const {
        const std::string_view item = only_item();
        int value = 0;
        const auto [end, error] = std::from_chars(item.data(), item.data() + item.size(), value);
        if (error != std::errc() || end != item.data() + item.size() || value < least || value > most) {
            refuse(item, in_ticks(key_) + " must be a whole number from " + std::to_string(least) +
                             " to the limit of " + std::to_string(most) + ", not " + in_ticks(item));
        }
        return value;
    }

private:
    const Source* source_ = nullptr;
    std::string_view key_;
    Names pieces_;
};

}  // namespace interleave::language
