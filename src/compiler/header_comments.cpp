// Reads a program's `//!` headers.
#include "src/compiler/header_comments.h"

#include <set>
#include <utility>

#include "src/language/bind/header_lines.h"
#include "src/language/bind/setting.h"

namespace interleave::compiler {
namespace {

using language::Setting;

constexpr int most_pool_threads = 256;
constexpr auto word_sizes = std::to_array<Spelling<int>>({{"32", 32}, {"64", 64}});
constexpr auto timeout_rules = std::to_array<Spelling<bool>>({{"any", false}, {"last", true}});

const Names& header_keys() {
    static const Names keys{"Expect", "Goal",     "Memory", "Allow", "Capacity", "Bits", "Timeouts",
                            "Pool",   "Intended", "Work",   "Title", "Hint",     "Par",  "Property"};
    return keys;
}

// A remark may well start with one of these words, so they may repeat, and nothing counts as a slip for them.
const Names& prose_keys() {
    static const Names keys{"Objective", "Tutorial", "Lesson", "Source"};
    return keys;
}

std::optional<std::string_view> key_at_start(std::string_view comment, const Names& keys) {
    const std::size_t colon = comment.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const std::string word = ascii_lower_case(without_blanks_around(comment.substr(0, colon)));
    const auto key = std::ranges::find(keys, word, [](std::string_view each) { return ascii_lower_case(each); });
    return key == keys.end() ? std::nullopt : std::optional(*key);
}

// The text of a header, which the next line may carry on. Null unless it is prose.
std::string* prose_of(std::string_view key, Headers& headers) {
    if (key == "Title") return &headers.title;
    if (key == "Objective") return &headers.objective;
    if (key == "Lesson") return &headers.lesson;
    if (key == "Source") return &headers.source;
    if (key == "Hint") return &headers.hints.back();
    if (key == "Work") return &headers.work.back();
    return key == "Tutorial" ? &headers.tutorial.back() : nullptr;
}

bool carries_on(std::string_view comment) {
    const bool is_indented = comment.starts_with("  ") || comment.starts_with('\t') || comment.starts_with(" \t");
    return is_indented && !without_blanks_around(comment).empty() && !key_at_start(comment, header_keys()) &&
           !key_at_start(comment, prose_keys());
}

Settings default_settings(bool is_test) {
    Settings settings{.timeouts_last = is_test};
    settings.headers.expect = Expectation::safe;
    settings.headers.rules.goals.add(WinKind::stuck);
    settings.headers.rules.memory = MemoryModel::relaxed;
    settings.headers.rules.allow_hoist = true;
    return settings;
}

// Some code uses `//!` for remarks. So a comment is refused only if it looks like a header that is mistyped.
std::optional<std::string_view> key_of(const Source& source, std::string_view comment) {
    const std::size_t colon = comment.find(':');
    const std::string_view word = without_blanks_around(comment.substr(0, std::min(colon, comment.find(' '))));
    const std::string_view rest = without_blanks_around(comment.substr(word.size()));
    const bool has_colon = rest.starts_with(':');
    const bool is_terse = without_blanks_around(rest.substr(has_colon ? 1 : 0)).find(' ') == std::string_view::npos;
    for (const std::string_view key : header_keys()) {
        if (ascii_lower_case(key) != ascii_lower_case(word)) continue;
        if (has_colon) return key;
        if (is_terse) throw InputError(source, source.span_of(word), "expected `:` after the header " + in_ticks(key));
    }
    const std::string nearest = has_colon && !word.empty() ? did_you_mean(word, header_keys()) : "";
    if (!nearest.empty()) throw InputError(source, source.span_of(word), "unknown header " + in_ticks(word) + nearest);
    return std::nullopt;
}

std::string why_no_property(const std::string& spelling) {
    return spelling + " can't be checked in a C# program; put the code in a level, or use asserts, or the goals " +
           "`stuck` and `starvation`";
}

}  // namespace

void set_machine_header(std::string_view key, const Setting& setting, Settings& settings) {
    if (key == "Bits") settings.bits = setting.choose(setting.only_item(), word_sizes).meaning;
    if (key == "Timeouts") settings.timeouts_last = setting.choose(setting.only_item(), timeout_rules).meaning;
    if (key == "Pool") {
        settings.pool = ascii_lower_case(setting.only_item()) == "none" ? 0 : setting.number(1, most_pool_threads);
    }
}

void set_machine_options(const ProgramOverrides& overrides, Settings& settings) {
    if (overrides.bits) set_machine_header("Bits", {"--bits", *overrides.bits}, settings);
    if (overrides.timeouts) set_machine_header("Timeouts", {"--timeouts", *overrides.timeouts}, settings);
    if (overrides.pool) set_machine_header("Pool", {"--pool", *overrides.pool}, settings);
}

Settings settings_of(const csharp::FileSyntax& file, const ProgramOverrides& overrides, bool is_test) {
    const Source& source = file.source;
    Settings settings = default_settings(is_test);
    std::set<std::string_view> seen;
    std::string* prose = nullptr;
    int previous_line = 0;
    for (const Span span : file.header_comments) {
        const std::string_view comment = without_blanks_around(source.slice(span));
        const int line = source.position(span.begin).line;
        if (std::exchange(previous_line, line) + 1 == line && prose != nullptr && carries_on(source.slice(span))) {
            prose->append(prose->empty() ? "" : " ").append(comment);
            continue;
        }
        prose = nullptr;
        const std::optional<std::string_view> prose_key = key_at_start(comment, prose_keys());
        const std::optional<std::string_view> key = prose_key ? prose_key : key_of(source, comment);
        if (!key) continue;
        if (key == "Property") throw InputError(source, source.span_of(comment), why_no_property("`Property`"));
        if (!seen.insert(*key).second && !prose_key && key != "Hint" && key != "Work") {
            throw InputError(source, source.span_of(comment.substr(0, key->size())),
                             in_ticks(*key) + " is given twice");
        }
        std::string_view value = comment.substr(comment.find(':') + 1);
        if (!prose_key && key != "Title" && key != "Hint") value = value.substr(0, value.find("//"));
        const Setting setting(source, *key, without_blanks_around(value));
        language::set_header(*key, setting, {}, settings.headers);
        set_machine_header(*key, setting, settings);
        prose = prose_of(*key, settings.headers);
    }
    if (!overrides.properties.empty()) throw InputError(why_no_property("`--property`"));
    // The default goal has every kind of bug, and a list of them is too long for a headline.
    if (settings.headers.objective.empty() && !settings.headers.goal_is_stated && !overrides.goal)
        settings.headers.objective = "Make the program go wrong.";
    language::finish_headers(overrides, source.name(), settings.headers);
    set_machine_options(overrides, settings);
    settings.memory_is_stated = seen.contains("Memory") || overrides.memory.has_value();
    return settings;
}

}  // namespace interleave::compiler
