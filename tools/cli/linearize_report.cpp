#include "tools/cli/linearize_report.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <ostream>
#include <set>
#include <utility>

#include "src/io/terminal_text.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/program_report.h"
#include "tools/cli/program_trace.h"
#include "tools/cli/solution_report.h"
#include "tools/cli/trace_table.h"

namespace interleave::cli {
namespace {

using linearize::BlindSpots;
using linearize::History;
using linearize::MadeCall;
using linearize::Wrong;

constexpr std::size_t most_orders_told = 6;

const std::string& label_of(const LinearizeReport& report, const MadeCall& call) {
    return report.harness.subject.operations[call.operation].label;
}

std::vector<std::string> labels_of_thread(const LinearizeReport& report, const History& history, int thread) {
    std::vector<std::string> labels;
    for (const MadeCall* call : history.calls_of(thread)) labels.push_back(label_of(report, *call));
    return labels;
}

std::vector<std::string> types_in(const LinearizeReport& report, std::set<std::string> BlindSpots::* spot) {
    std::set<std::string> types;
    for (const linearize::Operation& operation : report.harness.subject.operations)
        types.insert((operation.blind_spots.*spot).begin(), (operation.blind_spots.*spot).end());
    return {types.begin(), types.end()};
}

void print_blind_spots(std::ostream& out, const LinearizeReport& report) {
    const std::vector<linearize::Operation>& operations = report.harness.subject.operations;
    if (std::ranges::none_of(operations, &linearize::Operation::has_results)) {
        print_paragraph(out,
                        "No call gives a result, so only exceptions and blocking were compared. Add a method or a "
                        "property that reads the state.");
    }
    if (std::ranges::any_of(operations, &linearize::Operation::passes_a_delegate))
        print_paragraph(out, "How often a delegate is called, and with what, was not compared.");
    if (const std::vector<std::string> types = types_in(report, &BlindSpots::by_identity); !types.empty())
        print_paragraph(
            out, "These objects were compared by identity, and not by their contents: " + list_or_none(types) + '.');
    if (const std::vector<std::string> types = types_in(report, &BlindSpots::by_contents); !types.empty())
        print_paragraph(out, "These were compared by their contents, so two that are equal pass for one: " +
                                 list_or_none(types) + '.');
}

std::string outcome_of(const History& history, const MadeCall& call) {
    return call.returned ? call.outcome : history.is_stuck ? "blocks" : "runs";
}

Solution figures_of(const linearize::Answer& answer) {
    program::Solution solution;
    static_cast<program::Effort&>(solution) = answer;
    solution.verdict = answer.verdict;
    if (answer.history) solution.stopped_by = std::exchange(solution.reason, std::nullopt);
    if (answer.witness) {
        solution.win = answer.witness->win;
        solution.trace = answer.witness->trace;
    }
    return skeleton_of(solution);
}

nlohmann::ordered_json scenario_json(const LinearizeReport& report, const History& history) {
    auto workers = nlohmann::ordered_json::array();
    for (int worker = 1; worker <= history.workers; ++worker)
        workers.push_back(labels_of_thread(report, history, worker));
    return {{"new", report.harness.subject.creation},
            {"setup", labels_of_thread(report, history, 0)},
            {"workers", workers}};
}

nlohmann::ordered_json history_json(const LinearizeReport& report, const History& history) {
    using Json = nlohmann::ordered_json;
    auto calls = Json::array();
    for (const MadeCall& call : history.calls) {
        const std::string outcome = outcome_of(history, call);
        const std::size_t space = outcome.find(' ');
        calls.push_back({{"name", call.name},
                         {"thread", call.thread},
                         {"call", label_of(report, call)},
                         {"began", call.began},
                         {"returned", call.returned ? Json(*call.returned) : Json()},
                         {"ending", outcome.substr(0, space)},
                         {"result", space != std::string::npos ? Json(outcome.substr(space + 1)) : Json()}});
    }
    return calls;
}

// A call that nothing comes in the middle of has one row.
void print_timeline(std::ostream& out, const LinearizeReport& report, const History& history) {
    const int first_thread = history.calls_of(0).empty() ? 1 : 0;
    std::vector<Cells> rows{{"Time"}};
    for (int thread = first_thread; thread <= history.workers; ++thread)
        rows[0].push_back(thread == 0 ? "Set-up" : linearize::letter_of(thread));
    const auto add_row = [&](const MadeCall& call, const std::string& what) {
        Cells& row = rows.emplace_back(rows[0].size());
        row[0] = std::to_string(rows.size() - 1);
        row[1 + call.thread - first_thread] = printable(label_of(report, call) + " " + what);
    };
    for (const auto& [call, is_return] : linearize::events_of(history)) {
        if (is_return || call->returned != call->began + 1) add_row(*call, is_return ? call->outcome : "begins");
    }
    for (const MadeCall& call : history.calls) {
        if (!call.returned && history.is_stuck) add_row(call, "blocks for ever");
    }
    print_trace_rows(out, std::move(rows), std::nullopt, output_width());
}

void print_orders(std::ostream& out, const LinearizeReport& report, const History& history,
                  const std::vector<linearize::Order>& orders) {
    const std::optional<linearize::TestedClass>& other = report.harness.specification;
    print_paragraph(out, "One at a time, the calls" + (other ? " of " + other->name : "") + " can go in " +
                             counted(orders.size(), "way") + ":");
    for (const linearize::Order& order : std::span(orders).first(std::min(orders.size(), most_orders_told))) {
        std::string text;
        for (const linearize::SerialCall& each : order) {
            const MadeCall& call = history.calls[each.call];
            if (call.thread == 0 && !other) continue;
            text += (text.empty() ? "" : "; ") + (call.thread == 0 ? "" : linearize::letter_of(call.thread) + ": ") +
                    label_of(report, call) + (each.outcome == "returns" ? "" : " " + each.outcome);
        }
        std::string_view indent = "  - ";
        for (const std::string& line :
             wrapped(printable(text), std::max<std::size_t>(output_width(), 24) - indent.size()))
            out << std::exchange(indent, "    ") << line << '\n';
    }
    if (orders.size() > most_orders_told) out << "  and " << orders.size() - most_orders_told << " more\n";
    out << '\n';
}

std::string complaint_of(const History& history) {
    switch (history.wrong) {
        case Wrong::results:
            return "no order of these calls, one at a time, gives these results and keeps each call after those that "
                   "had returned before it began.";
        case Wrong::blocking: return "a call blocks for ever, and does not in any order that gives the other results.";
        default: return "these calls make the class fail, as the end of the trace shows.";
    }
}

void print_wrong_run(std::ostream& out, const LinearizeReport& report, const History& history) {
    print_paragraph(out, "not linearizable: " + complaint_of(history));
    out << '\n';
    if (!history.calls.empty()) print_timeline(out, report, history);
    const std::optional<linearize::Witness>& witness = report.answer.witness;
    if (!witness) {
        print_paragraph(out, "There is no trace, since " +
                                 explain_limit(LoadedProgram::of(report.harness.compiled), report.answer));
        return;
    }
    if (history.wrong != Wrong::fault) print_orders(out, report, history, witness->orders);
    print_program_trace(out, witness->program.subject, witness->trace, {witness->win, witness->victim},
                        {.shows_all_steps = report.shows_all_steps});
    print_paragraph(
        out, report.emitted ? "The scenario is in " + *report.emitted + ", which `solve`, `replay` and `play` can take."
                            : "--emit FILE writes the scenario as a program.");
}

std::string bounds_text(const linearize::Bounds& bounds, int calls) {
    return "up to " + counted(bounds.workers, "worker") + " and " + counted(calls, "call") + " in all, after at most " +
           counted(bounds.set_up_calls, "call") + " of set-up";
}

void print_no_wrong_run(std::ostream& out, const LinearizeReport& report) {
    const linearize::Answer& answer = report.answer;
    const linearize::Bounds& bounds = report.request.bounds;
    if (answer.verdict == Verdict::safe) {
        print_paragraph(out, "safe: every run is linearizable, with " + bounds_text(bounds, bounds.calls) + '.');
    } else {
        print_paragraph(out, "unknown: no wrong run was found, but " +
                                 explain_limit(LoadedProgram::of(report.harness.compiled), answer));
        if (answer.cuts.empty() && answer.calls_searched > 0)
            print_paragraph(out, "Every run is linearizable with " + bounds_text(bounds, answer.calls_searched) + '.');
        if (answer.reason != Reason::capacity)
            print_paragraph(out, "--methods, --calls and --workers make the search smaller.");
    }
    std::vector<std::string> labels;
    for (const linearize::Operation& operation : report.harness.subject.operations) labels.push_back(operation.label);
    print_paragraph(out, "Calls: " + list_or_none(labels) + '.');
    if (!answer.never_returning.empty()) {
        print_paragraph(out, "These only ever threw or blocked, so little of them was tried: " +
                                 list_or_none(answer.never_returning) + '.');
    }
    print_blind_spots(out, report);
    print_paragraph(out, "Memory is sequential, so this says nothing of stale reads.");
    for (const std::string& assumption : answer.assumptions)
        print_paragraph(out, "It assumes that " + assumption + '.');
}

}  // namespace

nlohmann::ordered_json linearize_json(const LinearizeReport& report) {
    const linearize::Answer& answer = report.answer;
    const linearize::Bounds& bounds = report.request.bounds;
    const LoadedProgram harness = LoadedProgram::of(report.harness.compiled);
    nlohmann::ordered_json json = search_json(
        figures_of(answer), answer.witness ? program_trace_json(answer.witness->program.subject, answer.witness->trace)
                                           : nlohmann::ordered_json::array());
    json.erase("optimal");
    json["class"] = report.harness.subject.name;
    if (report.harness.specification) json["spec"] = report.harness.specification->name;
    json["bounds"] = {{"workers", bounds.workers}, {"calls", bounds.calls}, {"setup", bounds.set_up_calls}};
    json["methods"] = linearize::members_of(report.harness.subject.operations);
    json["not_called"] = nlohmann::ordered_json::array();
    for (const linearize::UncalledMember& each : report.harness.uncalled)
        json["not_called"].push_back({{"member", each.member}, {"reason", each.reason}});
    json["compared_by_identity"] = types_in(report, &BlindSpots::by_identity);
    json["compared_by_contents"] = types_in(report, &BlindSpots::by_contents);
    if (answer.verdict == Verdict::safe) json["never_returned"] = answer.never_returning;
    if (answer.history) {
        const Wrong wrong = answer.history->wrong;
        json["wrong"] = wrong == Wrong::results ? "results" : wrong == Wrong::blocking ? "blocking" : "fault";
        json["scenario"] = scenario_json(report, *answer.history);
        json["history"] = history_json(report, *answer.history);
    } else if (answer.verdict == Verdict::unknown) {
        json["proved_calls"] = answer.cuts.empty() ? answer.calls_searched : 0;
        json["cuts"] = cuts_json(harness, answer);
    }
    json["assumptions"] = assumptions_json(harness, harness.subject.settings.rules, answer);
    return json;
}

void print_linearize_report(std::ostream& out, const LinearizeReport& report) {
    const linearize::Harness& harness = report.harness;
    print_paragraph(out, report.request.files.front().name + ": " + harness.subject.name +
                             (harness.specification ? ", against " + harness.specification->name : ""));
    if (report.answer.history) {
        print_wrong_run(out, report, *report.answer.history);
    } else {
        print_no_wrong_run(out, report);
    }
    std::map<std::string, std::vector<std::string>> by_reason;
    for (const linearize::UncalledMember& each : harness.uncalled) by_reason[each.reason].push_back(each.member);
    for (const auto& [reason, members] : by_reason)
        print_paragraph(out, "Not called: " + list_or_none(members) + " (" + reason + ").");
    print_paragraph(out, effort_text(figures_of(report.answer)));
}

}  // namespace interleave::cli
