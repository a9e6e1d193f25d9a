#include "solver/linearize/monitor.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <set>
#include <string_view>

namespace interleave::linearize {
namespace {

constexpr OutcomeId not_in_order = std::numeric_limits<OutcomeId>::max();
constexpr std::size_t bytes_of_an_answer = 56;

int take_number(std::string_view& text) {
    int number = 0;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
    return number;
}

// An object's number follows a `#`. The two runs may number objects differently, but must pair them off.
bool is_same_outcome(std::string_view expected, std::string_view actual, std::vector<std::pair<int, int>>& naming) {
    for (std::size_t mark = 0; (mark = expected.find('#')) != std::string_view::npos;) {
        if (!actual.starts_with(expected.substr(0, mark + 1))) return false;
        expected.remove_prefix(mark + 1);
        actual.remove_prefix(mark + 1);
        const std::pair names{take_number(expected), take_number(actual)};
        const auto known = std::ranges::find_if(
            naming, [&](const auto& pair) { return pair.first == names.first || pair.second == names.second; });
        if (known == naming.end()) {
            naming.insert(std::ranges::lower_bound(naming, names), names);
        } else if (*known != names) {
            return false;
        }
    }
    return expected == actual;
}

}  // namespace

Monitor::Monitor(Specification& specification, const CallGraph& runs, bool workers_have_numbers, Budget& budget)
    : specification_(specification),
      runs_(runs),
      workers_have_numbers_(workers_have_numbers),
      charge_(budget),
      known_(budget) {
    std::ignore = number_of({.explanations = {{.state = specification.first()}}});
}

Monitor::Begun Monitor::begin(KnowledgeId from, Call call) {
    const std::uint64_t key = std::uint64_t{from} << 32 | static_cast<std::uint32_t>(call.operation << 8 | call.caller);
    if (const auto known = begun_.find(key); known != begun_.end()) return known->second;
    Knowledge next = knowledge_of(from);
    const auto slot = std::ranges::upper_bound(next.open, call) - next.open.begin();
    next.open.insert(next.open.begin() + slot, call);
    for (Explanation& each : next.explanations) each.outcomes.insert(each.outcomes.begin() + slot, not_in_order);
    charge_.add(bytes_of_an_answer);
    return begun_[key] = {number_of(next), static_cast<std::size_t>(slot)};
}

std::optional<KnowledgeId> Monitor::finish(KnowledgeId from, std::size_t slot, OutcomeId outcome) {
    const std::uint64_t key = std::uint64_t{from} << 32 | outcome << 3 | slot;
    if (const auto known = finished_.find(key); known != finished_.end()) return known->second;
    charge_.add(bytes_of_an_answer);
    return finished_[key] = work_out(from, slot, outcome);
}

bool Monitor::may_block(KnowledgeId knowledge) {
    if (const auto known = blocked_.find(knowledge); known != blocked_.end()) return known->second;
    const Knowledge now = knowledge_of(knowledge);
    const auto leaves_all_blocked = [&](const Explanation& each) {
        return std::ranges::count(each.outcomes, not_in_order) == std::ssize(each.outcomes) &&
               std::ranges::all_of(now.open, [&](Call call) {
                   const Effects& alone = effects(each.state, call);
                   return alone.may_block || alone.is_incomplete;
               });
    };
    charge_.add(bytes_of_an_answer);
    return blocked_[knowledge] = now.explanations.empty() || std::ranges::any_of(now.explanations, leaves_all_blocked);
}

const Effects& Monitor::effects(StateId state, Call call) {
    return workers_have_numbers_ ? specification_.effects(state, call) : specification_.effects_by_anyone(state, call);
}

std::optional<KnowledgeId> Monitor::work_out(KnowledgeId from, std::size_t slot, OutcomeId outcome) {
    Knowledge now = knowledge_of(from);
    Knowledge next{.open = now.open};
    const auto offset = static_cast<std::ptrdiff_t>(slot);
    next.open.erase(next.open.begin() + offset);
    if (now.explanations.empty()) return number_of(next);

    std::vector<Explanation>& waiting = now.explanations;
    std::set<Explanation> seen;
    while (!waiting.empty()) {
        Explanation each = std::move(waiting.back());
        waiting.pop_back();
        if (each.outcomes[slot] != not_in_order) {
            if (!is_same_outcome(specification_.text_of(each.outcomes[slot]), runs_.text_of(outcome), each.naming))
                continue;
            each.outcomes.erase(each.outcomes.begin() + offset);
            next.explanations.push_back(std::move(each));
            continue;
        }
        for (std::size_t other = 0; other < now.open.size(); ++other) {
            if (each.outcomes[other] != not_in_order) continue;
            const Effects& alone = effects(each.state, now.open[other]);
            if (alone.is_incomplete) return number_of({.open = std::move(next.open)});
            for (const Effects::Return& way : alone.returns) {
                Explanation longer = each;
                longer.state = way.state;
                longer.outcomes[other] = way.outcome;
                if (other == slot || seen.insert(longer).second) waiting.push_back(std::move(longer));
            }
        }
    }
    if (next.explanations.empty()) return std::nullopt;
    std::ranges::sort(next.explanations);
    next.explanations.erase(std::ranges::unique(next.explanations).begin(), next.explanations.end());
    return number_of(next);
}

KnowledgeId Monitor::number_of(const Knowledge& knowledge) {
    row_.assign(1, knowledge.open.size());
    const auto add_pair = [&](int one, int other) {
        row_.insert(row_.end(), {static_cast<std::uint32_t>(one), static_cast<std::uint32_t>(other)});
    };
    for (const Call call : knowledge.open) add_pair(call.caller, call.operation);
    for (const Explanation& each : knowledge.explanations) {
        row_.push_back(each.state);
        for (const OutcomeId outcome : each.outcomes) row_.push_back(outcome + 1);
        row_.push_back(each.naming.size());
        for (const auto& [expected, actual] : each.naming) add_pair(expected, actual);
    }
    return known_.insert(row_);
}

Monitor::Knowledge Monitor::knowledge_of(KnowledgeId number) {
    program::unpack(known_.bytes(number), row_);
    auto word = row_.begin();
    const auto next_int = [&] { return static_cast<int>(*word++); };
    Knowledge knowledge;
    knowledge.open.resize(*word++);
    for (Call& call : knowledge.open) call = {next_int(), next_int()};
    while (word != row_.end()) {
        Explanation& each = knowledge.explanations.emplace_back();
        each.state = *word++;
        each.outcomes.resize(knowledge.open.size());
        for (OutcomeId& outcome : each.outcomes) outcome = *word++ - 1;
        each.naming.resize(*word++);
        for (std::pair<int, int>& names : each.naming) names = {next_int(), next_int()};
    }
    return knowledge;
}

}  // namespace interleave::linearize
