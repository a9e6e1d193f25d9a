#include "tools/cli/repair_report.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>
#include <sstream>

#include "solver/export/escape.h"
#include "src/io/terminal_text.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/program_trace.h"
#include "tools/cli/solution_report.h"
#include "tools/cli/trace_table.h"

namespace interleave::cli {
namespace {

nlohmann::ordered_json attempt_json(const Attempt& attempt) {
    using Json = nlohmann::ordered_json;
    const RepairJudgement& judgement = attempt.judgement;
    Json entry = {{"path", attempt.path},
                  {"accepted", attempt.is_accepted()},
                  {"verdict", attempt.verdict()},
                  {"rule", judgement.rule ? Json(attempt.rule()) : Json()},
                  {"line", attempt.line() > 0 ? Json(attempt.line()) : Json()},
                  {"message", attempt.message()},
                  {"states", judgement.solution.states}};
    if (judgement.solution.reason) entry["reason"] = name_of(*judgement.solution.reason);
    if (judgement.has_attack() && judgement.machine) {
        entry["attack"] = solution_json(SolutionReport{.machine = &*judgement.machine, .solution = judgement.solution});
    }
    if (attempt.attacked) entry["attack"] = solution_json(ProgramReport{&*attempt.attacked, attempt.attack});
    if (!attempt.diff.empty()) entry.update({{"kind", attempt.kind}, {"diff", attempt.diff}});
    return entry;
}

std::vector<std::string> attempt_row(const Attempt& attempt) {
    return {attempt.path,
            attempt.verdict(),
            attempt.rule(),
            attempt.line() > 0 ? std::to_string(attempt.line()) : "",
            attempt.is_accepted() ? std::to_string(attempt.judgement.solution.states) : "",
            attempt.message()};
}

}  // namespace

void print_attempts_csv(std::ostream& out, std::span<const Attempt> attempts) {
    out << "attempt,verdict,rule,line,states,message\r\n";
    for (const Attempt& attempt : attempts) {
        std::vector<std::string> cells = attempt_row(attempt);
        cells.front() = csv_cell(cells.front());
        cells.back() = csv_cell(cells.back());
        for (const std::string& cell : cells) out << cell << (&cell == &cells.back() ? "\r\n" : ",");
    }
}

void print_attempts_table(std::ostream& out, std::span<const Attempt> attempts) {
    Table table({{"Attempt"}, {"Verdict"}, {"Rule"}, {"Line", true}, {"States", true}, {"Message"}});
    for (const Attempt& attempt : attempts) table.add_row(attempt_row(attempt));
    table.print(out);
    out << '\n'
        << std::ranges::count_if(attempts, &Attempt::is_accepted) << " of " << counted(attempts.size(), "attempt")
        << " accepted\n";
}

void print_attempts_json(std::ostream& out, std::span<const Attempt> attempts) {
    auto entries = nlohmann::ordered_json::array();
    for (const Attempt& attempt : attempts) entries.push_back(attempt_json(attempt));
    print_json(out, {{"format", 1}, {"attempts", entries}});
}

void print_attempt(std::ostream& out, const Attempt& attempt, bool as_json) {
    if (as_json) {
        nlohmann::ordered_json document = {{"format", 1}};
        document.update(attempt_json(attempt));
        return print_json(out, document);
    }
    const RepairJudgement& judgement = attempt.judgement;
    out << printable(attempt.path) << (attempt.line() > 0 ? ':' + std::to_string(attempt.line()) : "") << ": "
        << attempt.verdict() << (judgement.rule ? " by the rule `" + attempt.rule() + '`' : "") << '\n';
    print_paragraph(out, judgement.message);
    std::istringstream diff(attempt.diff);
    for (std::string line; std::getline(diff, line);) out << printable(line) << '\n';
    if (const program::Solution& attack = attempt.attack; attempt.attacked) {
        print_program_trace(out << '\n', attempt.attacked->subject, attack.trace, {attack.win, attack.victim}, {});
    }
    if (!judgement.has_attack() || !judgement.machine || judgement.solution.trace.moves.empty()) return;
    out << '\n';
    print_trace_table(out, *judgement.machine, judgement.solution.trace, 0, output_width());
}

}  // namespace interleave::cli
