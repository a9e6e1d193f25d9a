// Writes the three reports of `check`.
#include "tools/cli/check_report.h"

#include <algorithm>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <ostream>
#include <set>
#include <sstream>

#include "solver/export/escape.h"
#include "src/io/terminal_text.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/solution_report.h"

namespace interleave::cli {
namespace {

template <class Item>
nlohmann::ordered_json value_or_null(const std::optional<Item>& item) {
    if (!item) return nullptr;
    if constexpr (std::is_enum_v<Item>) {
        return name_of(*item);
    } else {
        return *item;
    }
}

std::string number_cell(std::optional<int> number) {
    return number ? std::to_string(*number) : "-";
}

std::string chance_cell(std::optional<double> chance) {
    if (!chance) return "-";
    std::ostringstream text;
    text << std::setprecision(*chance < 0.1 ? 2 : 3) << *chance * 100 << '%';
    return text.str();
}

std::string dead_end_cell(std::optional<bool> has_dead_end) {
    if (!has_dead_end) return "-";
    return *has_dead_end ? "yes" : "no";
}

std::string name_in_reports(const CheckedFile& file) {
    return file.test_class.empty() ? file.path : file.path + ": " + file.entry;
}

std::vector<std::string> check_row(const CheckedFile& file) {
    if (file.error) return {name_in_reports(file), "ERROR"};
    if (file.skipped) return {name_in_reports(file), "skipped"};
    const Solution& solution = file.check.solution;
    const Difficulty difficulty = file.check.difficulty.value_or(Difficulty{});
    return {name_in_reports(file),
            file.is_ok() ? "ok" : "FAIL",
            file.is_program && solution.win ? "bug" : std::string(name_of(solution.verdict)),
            solution.win ? std::string(name_of(*solution.win)) : "-",
            number_cell(file.length),
            number_cell(difficulty.fewest_switches),
            chance_cell(difficulty.random_win),
            chance_cell(difficulty.quick_random_win),
            dead_end_cell(difficulty.has_dead_end),
            states_text(solution)};
}

// What there is to say about a file beyond its row, a line each.
std::string remarks_on(const CheckedFile& file) {
    const std::string path = printable(name_in_reports(file));
    if (file.error) return (file.error->position().line == 0 ? path + ": " : "") + file.error_text + '\n';
    std::string text;
    for (const Warning& warning : file.check.warnings) {
        if (warning.is_intended) continue;
        text += path + ':' + std::to_string(warning.line) + ": warning: " + printable(warning.message) + " [" +
                std::string(name_of(warning.kind)) + "]\n";
    }
    for (const std::string& failure : file.failures) text += path + ": failed: " + printable(failure) + '\n';
    if (!file.trace.empty()) text += '\n' + file.trace;
    for (const std::string& note : file.check.notes) text += path + ": note: " + printable(note) + '\n';
    if (file.par_was_written) text += path + ": wrote Par: " + number_cell(file.par) + '\n';
    if (const auto limit = file.check.measure_limit) {
        text += path + ": note: some warnings and measures were skipped at the limit on " +
                std::string(name_of(*limit)) + '\n';
    }
    return text;
}

nlohmann::ordered_json warnings_json(const LevelCheck& check, bool intended) {
    auto list = nlohmann::ordered_json::array();
    for (const Warning& warning : check.warnings) {
        if (warning.is_intended != intended) continue;
        list.push_back({{"name", name_of(warning.kind)}, {"line", warning.line}, {"message", warning.message}});
    }
    return list;
}

nlohmann::ordered_json difficulty_json(const std::optional<Difficulty>& difficulty) {
    if (!difficulty) return nullptr;
    return {{"length", difficulty->length},
            {"switches", value_or_null(difficulty->fewest_switches)},
            {"random_win", value_or_null(difficulty->random_win)},
            {"quick_random_win", value_or_null(difficulty->quick_random_win)},
            {"dead_end", value_or_null(difficulty->has_dead_end)}};
}

nlohmann::ordered_json checked_file_json(const CheckedFile& file) {
    const Solution& solution = file.check.solution;
    nlohmann::ordered_json entry = {
        {"path", file.path},
        {"ok", file.is_ok()},
        {"verdict", value_or_null(file.error || file.skipped ? std::nullopt : std::optional(solution.verdict))},
        {"win", value_or_null(solution.win)},
        {"length", value_or_null(file.length)},
        {"states", solution.states},
        {"warnings", warnings_json(file.check, false)},
        {"intended", warnings_json(file.check, true)},
        {"problems", file.failures},
        {"notes", file.check.notes},
        {"par", value_or_null(file.par)},
        {"difficulty", difficulty_json(file.check.difficulty)}};
    if (!solution.exact_states.empty()) entry["exact_states"] = solution.exact_states;
    if (!file.entry.empty()) entry["entry"] = file.entry;
    if (file.skipped) entry["skipped"] = *file.skipped;
    if (solution.reason) entry["reason"] = name_of(*solution.reason);
    if (file.check.measure_limit) entry["measure_limit"] = name_of(*file.check.measure_limit);
    if (file.par_was_written) entry["par_written"] = true;
    if (file.error) entry["error"] = file.error_text;
    return entry;
}

void print_junit_case(std::ostream& out, const CheckedFile& file) {
    const bool is_test = !file.test_class.empty();
    const std::string group = is_test ? file.test_class : file.is_program ? "programs" : "levels";
    const std::string name =
        is_test ? file.entry.substr(file.entry.starts_with(group) ? group.size() + 1 : 0) : file.path;
    out << R"(    <testcase classname=")" << xml_text(group) << R"(" name=")" << xml_text(name)
        << (is_test ? R"(" file=")" + xml_text(file.path) : "") << R"(" time=")" << std::fixed
        << file.check.solution.seconds << "\">";
    const std::string remarks = xml_text(remarks_on(file));
    if (file.error) {
        out << "<error message=\"" << xml_text(file.error->cause()) << "\">" << remarks << "</error>";
    } else if (!file.is_ok()) {
        out << "<failure message=\"" << xml_text(file.failures.front()) << "\">" << remarks << "</failure>";
    } else if (file.skipped) {
        out << "<skipped message=\"" << xml_text(*file.skipped) << "\"/>";
    } else if (!remarks.empty()) {
        out << "<system-out>" << remarks << "</system-out>";
    }
    out << "</testcase>\n";
}

std::size_t count_skipped(std::span<const CheckedFile> files) {
    return std::ranges::count_if(files, [](const CheckedFile& file) { return file.skipped.has_value(); });
}

std::string tally_of(std::span<const CheckedFile> files) {
    const std::size_t passed = std::ranges::count_if(files, &CheckedFile::is_ok);
    const std::size_t skipped = count_skipped(files);
    return std::to_string(passed - skipped) + " ok, " + std::to_string(files.size() - passed) + " failed" +
           (skipped > 0 ? ", " + std::to_string(skipped) + " skipped" : "");
}

// Without the measures of a puzzle.
void print_programs_table(std::ostream& out, std::span<const CheckedFile> files) {
    Table table({{"File"}, {"Entry"}, {"Result"}, {"Verdict"}, {"Kind"}, {"Moves", true}, {"States", true}});
    std::string remarks;
    for (const CheckedFile& file : files) {
        std::vector<std::string> row = check_row(file);
        if (row.size() > 2) row.erase(row.begin() + 5, row.end() - 1);
        row.front() = file.entry;
        row.insert(row.begin(), file.path);
        table.add_row(std::move(row));
        if (!file.error) remarks += remarks_on(file);
    }
    table.print(out);
    if (!remarks.empty()) out << '\n' << remarks;
    out << (remarks.ends_with("\n\n") ? "" : "\n") << counted(files.size(), "entry", "entries") << ": "
        << tally_of(files) << '\n';
}

}  // namespace

void print_check_errors(std::ostream& out, std::span<const CheckedFile> files) {
    std::set<std::string> told;  // tests that reach the same code have the same errors
    for (const CheckedFile& file : files) {
        if (file.is_program && file.error && file.error->position().line > 0 && !told.insert(file.error_text).second)
            continue;
        out << (file.error ? remarks_on(file) : file.doubts);
    }
}

void print_check_table(std::ostream& out, std::span<const CheckedFile> files) {
    if (std::ranges::all_of(files, &CheckedFile::is_program)) return print_programs_table(out, files);
    Table table({{"Level"},
                 {"Result"},
                 {"Verdict"},
                 {"Win"},
                 {"Moves", true},
                 {"Switches", true},
                 {"Random", true},
                 {"Quick", true},
                 {"Dead end"},
                 {"States", true}});
    std::string remarks;
    std::size_t warnings = 0;
    for (const CheckedFile& file : files) {
        table.add_row(check_row(file));
        if (!file.error) remarks += remarks_on(file);
        warnings += std::ranges::count(file.check.warnings, false, &Warning::is_intended);
    }
    table.print(out);
    if (!remarks.empty()) out << '\n' << remarks;
    out << '\n'
        << counted(files.size(), "level") << ": " << tally_of(files) << ", " << counted(warnings, "warning") << '\n';
}

void print_check_json(std::ostream& out, std::span<const CheckedFile> files) {
    auto levels = nlohmann::ordered_json::array();
    for (const CheckedFile& file : files) levels.push_back(checked_file_json(file));
    print_json(out, {{"format", 1}, {"levels", levels}});
}

void print_check_junit(std::ostream& out, std::span<const CheckedFile> files) {
    const auto errors = std::ranges::count_if(files, [](const CheckedFile& file) { return file.error.has_value(); });
    const auto failures = std::ssize(files) - std::ranges::count_if(files, &CheckedFile::is_ok) - errors;
    out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
        << R"(  <testsuite name="interleave check" tests=")" << files.size() << R"(" failures=")" << failures
        << R"(" errors=")" << errors;
    if (const std::size_t skipped = count_skipped(files); skipped > 0) out << R"(" skipped=")" << skipped;
    out << "\">\n";
    for (const CheckedFile& file : files) print_junit_case(out, file);
    out << "  </testsuite>\n</testsuites>\n";
}

}  // namespace interleave::cli
