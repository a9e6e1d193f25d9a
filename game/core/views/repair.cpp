// Repair: the task, the hints that lead to the level's own repair, and the verdict on an attempt.
#include <algorithm>
#include <set>

#include "game/core/model/move_text.h"
#include "game/core/views/handlers.h"
#include "game/core/views/parts.h"
#include "solver/repair/judge.h"

namespace interleave::game {
namespace {

std::string code_of(const Listing& listing) {
    return std::string(listing.source().slice(listing.code()));
}

Json repair_hint(const std::string& text, const std::set<int>& lines = {}, Json diff = {}, Json solution = {}) {
    return {{"text", text}, {"lines", lines}, {"diff", std::move(diff)}, {"solution", std::move(solution)}};
}

std::set<const CatalogEntry*> tools_in(const Listing& listing) {
    std::set<const CatalogEntry*> tools;
    for (const int line : listing.lines_in(listing.code())) {
        for (const Token& token : listing.tokens(line)) {
            const CatalogEntry* entry = token.entry;
            const bool is_tool = entry != nullptr && entry->kind != EntryKind::section &&
                                 entry->kind != EntryKind::type && entry->kind != EntryKind::constant &&
                                 entry->manual != "variables" && entry->manual != "methods";
            if (is_tool) tools.insert(entry);
        }
    }
    return tools;
}

std::string new_tools(const Listing& original, const Listing& fixed) {
    const std::set<const CatalogEntry*> known = tools_in(original);
    std::string names;
    for (const CatalogEntry* tool : tools_in(fixed)) {
        // Without types, only the name of an object's member is certain, not its owner.
        const bool is_member = tool->kind == EntryKind::method || tool->kind == EntryKind::property;
        const std::string name = is_member ? std::string(tool->name) : tool->spelling();
        if (!known.contains(tool)) names += (names.empty() ? "`" : ", `") + name + "`";
    }
    return names.empty() ? "One repair needs no new tool. It changes where, when or in what order things are done."
                         : "One repair uses " + names + ".";
}

// The first change, with a little of what stands around it.
std::span<const LineChange> first_change(std::span<const LineChange> changes) {
    constexpr std::ptrdiff_t context = 2;
    const auto is_same = [](const LineChange& change) { return change.kind == LineChange::Kind::same; };
    const auto first = std::ranges::find_if_not(changes, is_same);
    const auto last = std::find_if(first, changes.end(), is_same);
    return {first - std::min(context, first - changes.begin()), last + std::min(context, changes.end() - last)};
}

void add_hints_towards(const Level& level, const Listing& fixed, const Listing& draft, Json& hints) {
    const std::vector<LineChange> changes = difference(draft, fixed);
    std::set<int> lines;
    std::string numbers;
    LineChange::Kind last = LineChange::Kind::same;
    for (const LineChange& change : changes) {
        const bool marks = change.kind == LineChange::Kind::removed ||
                           (change.kind == LineChange::Kind::added && last == LineChange::Kind::same);
        if (marks && lines.insert(change.old_line).second)
            numbers += (numbers.empty() ? "" : ", ") + std::to_string(change.old_line);
        last = change.kind;
    }
    hints.push_back(repair_hint(new_tools(level.board->listing, fixed)));
    if (lines.empty()) {
        hints.push_back(repair_hint("Your program is that repair now. Let the solver attack it."));
        return;
    }
    hints.push_back(repair_hint("It changes your program at or just after " +
                                    std::string(lines.size() == 1 ? "line " : "lines ") + numbers + ".",
                                lines));
    hints.push_back(repair_hint("This is its first change.", {*lines.begin()},
                                difference_view(draft, fixed, first_change(changes))));
    hints.push_back(repair_hint("This is all of it.", lines, difference_view(draft, fixed, changes), code_of(fixed)));
}

Json verdict_view(const char* result, const std::string& text) {
    return {{"result", result}, {"text", text}, {"problems", Json::array()}, {"attack", nullptr}, {"states", nullptr}};
}

// The level as the request named it, and nothing else that the request put there.
Json attempt_reference(const Json& level, const std::string& attempt) {
    Json reference{{"attempt", attempt}};
    for (const char* key : {"id", "text", "name"}) {
        if (level.contains(key)) reference[key] = level.at(key).get<std::string>();
    }
    return reference;
}

Json judgement_view(Call& call, const Level& level, const std::string& text, const RepairJudgement& judgement) {
    if (judgement.verdict == RepairVerdict::accepted) {
        SavedProgress result;
        result.repairs[level.entry.progress_key] = {call.flag("hinted")};
        if (!level.entry.progress_key.empty()) call.record(result);
        Json view = verdict_view("accepted", judgement.message);
        view["states"] = judgement.solution.states;
        return view;
    }
    const char* refusal = judgement.has_attack() ? "attacked" : "refused";
    Json view = verdict_view(judgement.verdict == RepairVerdict::unknown ? "unknown" : refusal, judgement.message);
    if (judgement.rule || judgement.line > 0) {
        Json& problem =
            view["problems"].emplace_back(problem_view(Source("", text), judgement.span, judgement.message));
        problem["rule"] = judgement.rule ? Json(name_of(*judgement.rule)) : Json();
    }
    if (judgement.has_attack()) {
        view["attack"] = {{"level", attempt_reference(call.field("level"), text)},
                          {"moves", move_texts(judgement.solution.trace.moves)}};
    }
    return view;
}

}  // namespace

Json open_repair(Call& call) {
    const Level level = level_in(call);
    const std::vector<std::string> rules{
        "The level's goals, memory model and allowances still apply. Its threads and INVARIANT stay as they are.",
        "Asserts, failures and the conditions that guard them, critical_section(), noncritical_section() and "
        "progress() may not be added, removed or altered.",
        "No atomic, await or Environment.Exit may be added.",
        "The repair must be safe from the level's goal, and from every default kind of win.",
        "Each critical section, check and thread's end that could be reached still can be, the threads still do "
        "their work, and none can become stuck."};
    return {{"title", level.entry.title},
            {"task", "Change the program so that no order of moves can break it. The solver will attack it."},
            {"text", code_of(level.board->listing)},
            {"rules", rules},
            {"repaired", call.progress().repairs.contains(level.entry.progress_key)}};
}

Json give_repair_hints(Call& call) {
    const Level level = level_in(call);
    const Program& program = level.machine().program();
    Json hints = Json::array();
    if (!program.headers.lesson.empty()) hints.push_back(repair_hint(program.headers.lesson));
    if (level.fixed) {
        add_hints_towards(level, Listing(Source("", *level.fixed), &program),
                          Listing(Source("your repair", call.text("text")), &program), hints);
    } else {
        hints.push_back(
            repair_hint("This level comes with no repair. Watch the solver's attack, and find the "
                        "moment at which another thread gets in."));
    }
    const std::size_t depth = call.count("depth");
    const bool has_more = depth < hints.size();
    if (has_more) hints.erase(hints.begin() + static_cast<std::ptrdiff_t>(depth), hints.end());
    return {{"hints", std::move(hints)}, {"more", has_more}};
}

Json judge_attempt(Call& call) {
    const Level level = level_in(call);
    const std::string text = call.text("text");
    try {
        return judgement_view(call, level, text, judge_repair(level.machine(), "your repair", text, call.search()));
    } catch (const InputError& error) {
        Json view = verdict_view("error", "The program has an error: " + error.cause() + ".");
        view["problems"].emplace_back(problem_view(error, &text))["rule"] = nullptr;
        return view;
    }
}

}  // namespace interleave::game
