// Reads what the header lines, and the options that replace them, say.
#include "src/language/bind/header_lines.h"

#include <algorithm>
#include <limits>
#include <set>

#include "src/language/bind/setting.h"
#include "src/language/limits.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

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

void set_fairness(const Setting& setting, Headers& headers) {
    headers.rules.fairness = setting.choose(setting.only_item(), fairness_rules).meaning;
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

std::string title_from(std::string_view path) {
    constexpr std::string_view extension = ".level";
    path.remove_prefix(path.rfind('/') + 1);
    if (path.ends_with(extension) && path != extension) path.remove_suffix(extension.size());
    return harmless_text(path);
}

std::string objective_from(const Headers& headers) {
    if (headers.rules.goals == Goals::defaults()) return "Break the program in any way you can.";
    Goals with_property = Goals::defaults();
    with_property.add(WinKind::property);
    if (headers.rules.goals == with_property) return "Break a property, or the program in any other way.";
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

void set_header(std::string_view key, const Setting& setting, const LevelSyntax& level, Headers& headers) {
    if (key == "Title") headers.title = setting.prose();
    if (key == "Objective") headers.objective = setting.prose();
    if (key == "Lesson") headers.lesson = setting.prose();
    if (key == "Source") headers.source = setting.prose();
    if (key == "Hint") headers.hints.push_back(setting.prose());
    if (key == "Tutorial") headers.tutorial.push_back(setting.prose());
    if (key == "Work") headers.work.push_back(setting.prose());
    if (key == "Property") headers.properties.push_back(setting.prose());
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

void finish_headers(const Overrides& overrides, std::string_view file_name, Headers& headers) {
    if (!headers.properties.empty()) headers.rules.goals.add(WinKind::property);
    if (overrides.goal) set_goal({"--goal", *overrides.goal}, headers);
    if (!overrides.properties.empty()) {
        headers.properties = overrides.properties;
        headers.rules.goals.add(WinKind::property);
    }
    if (overrides.fairness) set_fairness({"--fairness", *overrides.fairness}, headers);
    if (headers.rules.fairness == Fairness::none && headers.rules.goals.has(WinKind::starvation) &&
        headers.properties.empty())
        throw InputError("`--fairness none` is for properties; `starvation` is always a fair loop");
    if (overrides.memory) set_memory({"--memory", *overrides.memory}, headers);
    if (overrides.allow) set_allow({"--allow", *overrides.allow}, headers);
    if (overrides.capacity) set_capacity({"--capacity", *overrides.capacity}, headers);
    if (headers.title.empty()) headers.title = title_from(file_name);
    if (headers.objective.empty()) headers.objective = objective_from(headers);
}

void read_headers(const LevelSyntax& level, const Overrides& overrides, Program& program) {
    const Source& source = program.source;
    Headers& headers = program.headers;
    std::set<std::string_view> seen;
    for (const HeaderLine& line : level.headers) {
        const Span key_span = source.span_of(line.key);
        const std::string_view key = line.entry->name;
        if (!seen.insert(key).second && key != "Hint" && key != "Tutorial" && key != "Work" && key != "Property") {
            throw InputError(
                source, key_span,
                in_ticks(key) + " is given twice; only `Hint`, `Tutorial`, `Work` and `Property` may repeat");
        }
        const Setting setting(source, line);
        set_header(key, setting, level, headers);
        program.header_places.push_back({std::string(key), {key_span.begin, setting.span().end}, setting.span()});
    }
    finish_headers(overrides, source.name(), headers);
}

}  // namespace interleave::language
