// Reads what the header lines, and the options that replace them, say.
#include "src/language/bind/header_lines.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <set>

#include "src/language/limits.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

// The value of a header, which lies in the source, or of an option, which does not.
class Setting {
public:
    Setting(const Source& source, const HeaderLine& line) : source_(&source), key_(line.entry->name) {
        std::copy_if(line.value.begin(), line.value.end(), std::back_inserter(pieces_),
                     [](std::string_view piece) { return !piece.empty(); });
        if (pieces_.empty()) pieces_.push_back(line.value.front());
    }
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

void set_goal(const Setting& setting, Headers& headers) {
    headers.goal_is_stated = true;
    headers.rules.goals = {};
    for (const std::string_view item : setting.some_items()) {
        headers.rules.goals.add(setting.choose(item, win_rows).kind);
    }
}

void set_memory(const Setting& setting, Headers& headers) {
    headers.rules.memory = setting.choose(setting.only_item(), memory_models).meaning;
}

void set_allow(const Setting& setting, Headers& headers) {
    for (const auto& allowance : allowances) headers.rules.*allowance.meaning = false;
    for (const std::string_view item : setting.items()) {
        if (ascii_lower_case(item) != "none") headers.rules.*setting.choose(item, allowances).meaning = true;
    }
}

void set_capacity(const Setting& setting, Headers& headers) {
    headers.rules.capacity = setting.number(1, limits::capacity);
}

void set_background(const Setting& setting, const LevelSyntax& level, Headers& headers) {
    std::set<std::string_view> threads;
    for (const ParsedSection& section : level.sections) {
        if (section.kind == SectionKind::thread) threads.insert(section.name);
    }
    for (const std::string_view item : setting.items()) {
        if (!threads.contains(item)) {
            setting.refuse(item, "`Background` names " + in_ticks(item) + ", which is no section of ordinary threads" +
                                     nearest_or_choices(item, {threads.begin(), threads.end()}));
        }
        headers.background.emplace_back(item);
    }
}

void set_header(std::string_view key, const Setting& setting, const LevelSyntax& level, Headers& headers) {
    if (key == "Title") headers.title = setting.prose();
    if (key == "Objective") headers.objective = setting.prose();
    if (key == "Lesson") headers.lesson = setting.prose();
    if (key == "Source") headers.source = setting.prose();
    if (key == "Hint") headers.hints.push_back(setting.prose());
    if (key == "Tutorial") headers.tutorial.push_back(setting.prose());
    if (key == "Work") headers.work.push_back(setting.prose());
    if (key == "Goal") set_goal(setting, headers);
    if (key == "Background") set_background(setting, level, headers);
    if (key == "Memory") set_memory(setting, headers);
    if (key == "Allow") set_allow(setting, headers);
    if (key == "Capacity") set_capacity(setting, headers);
    if (key == "Expect") headers.expect = setting.choose(setting.only_item(), expectations).meaning;
    if (key == "Par") headers.par = setting.number(0, std::numeric_limits<int>::max());
    if (key == "Intended") {
        for (const std::string_view item : setting.items()) headers.intended.push_back(ascii_lower_case(item));
    }
}

std::string title_from(std::string_view path) {
    constexpr std::string_view extension = ".level";
    path.remove_prefix(path.rfind('/') + 1);
    if (path.ends_with(extension) && path != extension) path.remove_suffix(extension.size());
    return harmless_text(path);
}

std::string objective_from(const Headers& headers) {
    if (headers.rules.goals == Goals::defaults()) return "Break the program in any way you can.";
    const std::vector<WinKind> kinds = kinds_in(headers.rules.goals);
    std::string text;
    for (const WinKind kind : kinds) {
        if (!text.empty()) text += kind == kinds.back() ? " or " : ", ";
        text += row_of(kind).aim;
    }
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text + ".";
}

}  // namespace

void read_headers(const LevelSyntax& level, const Overrides& overrides, Program& program) {
    const Source& source = program.source;
    Headers& headers = program.headers;
    std::set<std::string_view> seen;
    for (const HeaderLine& line : level.headers) {
        const Span key_span = source.span_of(line.key);
        const std::string_view key = line.entry->name;
        if (!seen.insert(key).second && key != "Hint" && key != "Tutorial" && key != "Work") {
            throw InputError(source, key_span,
                             in_ticks(key) + " is given twice; only `Hint`, `Tutorial` and `Work` may repeat");
        }
        const Setting setting(source, line);
        set_header(key, setting, level, headers);
        program.header_places.push_back({std::string(key), {key_span.begin, setting.span().end}, setting.span()});
    }
    if (overrides.goal) set_goal({"--goal", *overrides.goal}, headers);
    if (overrides.memory) set_memory({"--memory", *overrides.memory}, headers);
    if (overrides.allow) set_allow({"--allow", *overrides.allow}, headers);
    if (overrides.capacity) set_capacity({"--capacity", *overrides.capacity}, headers);
    if (headers.title.empty()) headers.title = title_from(source.name());
    if (headers.objective.empty()) headers.objective = objective_from(headers);
}

}  // namespace interleave::language
