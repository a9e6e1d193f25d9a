// Repair: the task, the hints that lead to the level's own repair, and the verdict on an attempt.
#include <algorithm>
#include <set>

#include "game/core/views/handlers.h"
#include "game/core/views/parts.h"

namespace interleave::game {
namespace {

Level repairable_in(const Call& call, const api::LevelRef& reference) {
    Level level = level_in(call, reference);
    if (level.playable->can_be_repaired()) return level;
    throw RequestError(
        api::FailureKind::bad_request,
        "Repair can't judge a level with objects. Write it as a C# program, or edit it in the Workshop.");
}

std::string code_of(const Listing& listing) {
    return std::string(listing.source().slice(listing.code()));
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

// C# has more tools than the catalog lists.
std::set<std::string_view> new_words(const Listing& original, const Listing& fixed) {
    std::set<std::string_view> words;
    for (const int line : fixed.lines_in(fixed.code())) {
        for (const Token& token : fixed.tokens(line)) {
            if (token.is_tool && token.entry == nullptr) words.insert(fixed.source().slice(token.span));
        }
    }
    for (const int line : original.lines_in(original.code())) {
        for (const Token& token : original.tokens(line)) words.erase(original.source().slice(token.span));
    }
    return words;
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
    for (const std::string_view word : new_words(original, fixed))
        names += (names.empty() ? "`" : ", `") + std::string(word) + "`";
    return names.empty() ? "One repair needs no new tool. It changes where, when or in what order things are done."
                         : "One repair uses " + names + ".";
}

// The first change, with a little of what stands around it.
std::span<const LineChange> first_change(std::span<const LineChange> changes) {
    constexpr std::ptrdiff_t context = 2;
    const auto is_same = [](const LineChange& change) { return change.kind == api::Change::same; };
    const auto first = std::ranges::find_if_not(changes, is_same);
    const auto last = std::find_if(first, changes.end(), is_same);
    return {first - std::min(context, first - changes.begin()), last + std::min(context, changes.end() - last)};
}

void add_hints_towards(const Level& level, const Listing& fixed, const Listing& draft,
                       std::vector<api::RepairHint>& hints) {
    const std::vector<LineChange> changes = difference(draft, fixed);
    std::vector<int> lines;
    std::string numbers;
    api::Change last = api::Change::same;
    for (const LineChange& change : changes) {
        const bool marks =
            change.kind == api::Change::removed || (change.kind == api::Change::added && last == api::Change::same);
        if (marks && (lines.empty() || lines.back() != change.old_line)) {
            lines.push_back(change.old_line);
            numbers += (numbers.empty() ? "" : ", ") + std::to_string(change.old_line);
        }
        last = change.kind;
    }
    hints.push_back({new_tools(level.playable->listing(), fixed)});
    if (lines.empty()) {
        hints.push_back({"Your program is that repair now. Let the solver attack it."});
        return;
    }
    const std::string place = (lines.size() == 1 ? "line " : "lines ") + numbers;
    hints.push_back({"It changes your program at or just after " + place + ".", lines});
    hints.push_back(
        {"This is its first change.", {lines.front()}, difference_view(draft, fixed, first_change(changes))});
    hints.push_back({"This is all of it.", lines, difference_view(draft, fixed, changes), code_of(fixed)});
}

std::vector<api::RepairHint> all_repair_hints(const Library& library, const Level& level, const std::string& draft) {
    const std::string on_your_own = " Watch the solver's attack, and find the moment at which another thread gets in.";
    std::vector<api::RepairHint> hints;
    if (!level.headers().lesson.empty()) hints.push_back({level.headers().lesson});
    const RepairCheck check = level.fixed ? library.check_repair(level)
                                          : RepairCheck{RepairVerdict::refused, "This level comes with no repair."};
    if (check.verdict == RepairVerdict::refused) {
        hints.push_back({check.note + on_your_own});
        return hints;
    }
    if (check.verdict == RepairVerdict::unknown) hints.push_back({check.note});
    add_hints_towards(level, level.fixed_listing().value(), level.playable->listing_of(draft), hints);
    return hints;
}

api::RepairVerdict refusal_view(const api::RepairRequest& request, const JudgedRepair& judgement) {
    api::RepairVerdict view{judgement.attack ? api::RepairOutcome::attacked : api::RepairOutcome::refused,
                            judgement.message};
    if (judgement.verdict == RepairVerdict::unknown) view.result = api::RepairOutcome::unknown;
    if (judgement.rule || judgement.line > 0) {
        view.problems.push_back({problem_view(Source("", request.text), judgement.span, judgement.message)});
        if (judgement.rule) view.problems.back().rule = name_of(*judgement.rule);
    }
    if (judgement.attack) {
        view.attack = api::Attack{request.level, *judgement.attack};
        view.attack->level.attempt = request.text;
    }
    return view;
}

}  // namespace

api::RepairTask answer(Call& call, const api::RepairOpenRequest& request) {
    const Level level = repairable_in(call, request.level);
    api::LevelView view;
    level.playable->describe(view);
    return {.title = level.entry.title,
            .revision = level.revision(),
            .task = "Change the program so that no order of moves can break it. The solver will attack it.",
            .text = code_of(level.playable->listing()),
            .rules = level.playable->repair_rules(),
            .repaired = call.progress().repairs.contains(level.entry.progress_key),
            .is_program = view.is_program};
}

api::RepairHints answer(Call& call, const api::RepairHintRequest& request) {
    std::vector<api::RepairHint> hints =
        all_repair_hints(call.library(), repairable_in(call, request.level), request.text);
    const bool has_more = request.depth < hints.size();
    if (has_more) hints.resize(request.depth);
    return {std::move(hints), has_more};
}

api::RepairVerdict answer(Call& call, const api::RepairRequest& request) {
    const Level level = repairable_in(call, request.level);
    try {
        const JudgedRepair judgement = level.playable->judge_repair("your repair", request.text, call.search());
        if (judgement.verdict != RepairVerdict::accepted) return refusal_view(request, judgement);
        if (!level.entry.progress_key.empty()) call.record({.repairs = {{level.entry.progress_key, {request.hinted}}}});
        return {.result = api::RepairOutcome::accepted, .text = judgement.message, .states = judgement.states};
    } catch (const InputError& error) {
        return {.result = api::RepairOutcome::error,
                .text = "The program has an error: " + error.cause() + ".",
                .problems = {api::RepairProblem{problem_view(error, &request.text)}}};
    }
}

}  // namespace interleave::game
