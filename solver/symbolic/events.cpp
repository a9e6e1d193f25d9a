#include "solver/symbolic/events.h"

#include <algorithm>

namespace interleave::symbolic {
namespace {

// What the allocator and a half-full vector add to each item.
constexpr std::size_t overhead = 48;

}  // namespace

QuestionId Question::after(Digit digit) const {
    const auto found = std::ranges::lower_bound(next, std::pair(digit, none));
    return found != next.end() && found->first == digit ? found->second : none;
}

std::span<const Rule::Link> Rule::from(Digit digit) const {
    const auto found = std::ranges::equal_range(links, digit, {}, &Link::from);
    return {found.begin(), found.end()};
}

Events::Events(const Machine& machine, Variables& variables, Forest& forest, Budget& budget)
    : variables_(&variables),
      forest_(&forest),
      budget_(&budget),
      oracle_(machine, variables),
      charge_(budget),
      events_(variables.height() + 1),
      first_needs_(machine.thread_count()),
      questions_(1),
      rules_(1),
      path_(variables.height() + 1) {
    for (const ThreadId thread : machine.threads()) add_event(thread, {variables.level_of(PartNames::of(thread))});
}

void Events::add_event(ThreadId thread, std::vector<Level> levels) {
    std::ranges::sort(levels, std::greater{});
    if (!known_.emplace(thread, levels).second) return;
    charge_.add(sizeof(Event) + (2 * levels.size() * sizeof(Level)) + (3 * overhead));
    const Level top = levels.front();
    made_.push_back({thread, std::move(levels), new_question(top), new_rule(top), new_rule(top)});
    events_[top].push_back(&made_.back());
}

QuestionId Events::new_question(Level level) {
    charge_.add(sizeof(Question) + overhead);
    questions_.push_back({.level = level});
    return static_cast<QuestionId>(questions_.size() - 1);
}

RuleId Events::new_rule(Level level) {
    charge_.add(sizeof(Rule) + overhead);
    rules_.push_back({.level = level});
    return static_cast<RuleId>(rules_.size() - 1);
}

void Events::set_quota(std::uint64_t questions) {
    if (is_quota_spent()) forest_->forget_results();
    quota_ = questions;
}

void Events::learn(const Event& event, Branch branch) {
    learn(event, event.question, branch);
}

// `branch` is on the question's level.
void Events::learn(const Event& event, QuestionId id, Branch branch) {
    Question& question = questions_[id];
    path_[question.level] = branch.digit;
    QuestionId next = question.after(branch.digit);
    if (next == Question::none) {
        if (is_quota_spent() || !may_cover(event, question.level, branch.digit)) return;
        const auto below = std::ranges::upper_bound(event.levels, question.level, std::greater{});
        next = new_question(below == event.levels.end() ? 0 : *below);
        const std::pair entry(branch.digit, next);
        question.next.insert(std::ranges::lower_bound(question.next, entry), entry);
    }
    const Level wanted = questions_[next].level;
    if (wanted == 0) {
        if (!std::exchange(questions_[next].is_asked, true)) ask(event, questions_[next]);
        return;
    }
    const auto descend = [&](const auto& self, Node node) -> void {
        forest_->remembered({.operation = Operation::learn, .first = node, .detail = next}, [&] {
            for (std::uint32_t index = 0; index < forest_->width(node); ++index) {
                const Branch each = forest_->branch(node, index);
                forest_->level(node) == wanted ? learn(event, next, each) : self(self, each.child);
            }
            return nothing;
        });
    };
    descend(descend, branch.child);
}

// A thread's own state tells which variable it uses first.
bool Events::may_cover(const Event& event, Level level, Digit digit) const {
    if (event.levels.size() == 1) return true;
    if (variables_->part_at(level) != PartNames::of(event.thread)) return true;
    const std::vector<Level>& needs = first_needs_[event.thread];
    return digit < needs.size() && std::ranges::binary_search(event.levels, needs[digit], std::greater{});
}

void Events::ask(const Event& event, Question& question) {
    constexpr std::uint64_t questions_between_polls = 64;
    if (--quota_ % questions_between_polls == 0) budget_->poll({.phase = "saturating", .nodes = forest_->node_count()});
    const Reply& reply = oracle_.ask(event.thread, event.levels, path_);
    if (!reply.used_all) return;
    if (reply.needs != Variables::constant) {
        if (event.levels.size() == 1) {
            std::vector<Level>& needs = first_needs_[event.thread];
            const Digit own = path_[event.levels.front()];
            needs.resize(std::max<std::size_t>(needs.size(), own + 1));
            needs[own] = reply.needs;
        }
        std::vector<Level> levels = event.levels;
        levels.push_back(reply.needs);
        add_event(event.thread, std::move(levels));
        return;
    }
    charge_.add(sizeof(Answer) + (reply.answer.accesses.size() * (sizeof(RaceAccess) + overhead)));
    question.answer = &answers_.emplace_back(reply.answer);
    has_met_a_win_ = has_met_a_win_ || reply.answer.wins;
    Digits before;
    for (const Level level : event.levels) before.push_back(path_[level]);
    for (std::span<const Digit> rest = reply.successors; !rest.empty(); rest = rest.subspan(before.size())) {
        const std::span<const Digit> after = rest.first(before.size());
        if (std::ranges::equal(before, after)) continue;
        add_move(event.forward, event.levels, before, after);
        add_move(event.backward, event.levels, after, before);
    }
}

void Events::add_move(RuleId id, std::span<const Level> levels, std::span<const Digit> from,
                      std::span<const Digit> to) {
    const auto digits_of = [](const Rule::Link& link) { return std::pair(link.from, link.to); };
    for (std::size_t at = 0; at < levels.size(); ++at) {
        std::vector<Rule::Link>& links = rules_[id].links;
        const std::pair digits(from[at], to[at]);
        auto link = std::ranges::lower_bound(links, digits, {}, digits_of);
        if (link == links.end() || digits_of(*link) != digits) {
            charge_.add(2 * sizeof(Rule::Link));
            link =
                links.insert(link, {from[at], to[at], at + 1 < levels.size() ? new_rule(levels[at + 1]) : Rule::done});
        }
        id = link->next;
    }
}

}  // namespace interleave::symbolic
