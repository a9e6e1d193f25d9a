// The machine's answers, learned as states are reached, in a form that applies to whole sets.
//
// An *event* is a thread with a set of variables. It covers the states in which the thread uses exactly those, so in
// each state a thread has one event. An event is made when a smaller one of its thread finds that it needs one more.
#pragma once
#include <deque>
#include <limits>
#include <set>
#include <span>
#include <vector>

#include "solver/symbolic/oracle.h"

namespace interleave::symbolic {

// These two are trees with a layer for each of an event's variables, from the top.
using QuestionId = std::uint32_t;
using RuleId = std::uint32_t;

struct Question {
    static constexpr QuestionId none = 0;

    Level level = 0;  // 0 when all digits are known
    bool is_asked = false;
    const Answer* answer = nullptr;  // if the event covers these digits
    std::vector<std::pair<Digit, QuestionId>> next;

    [[nodiscard]] QuestionId after(Digit digit) const;
};

struct Rule {
    static constexpr RuleId done = 0;

    struct Link {
        Digit from = 0;
        Digit to = 0;
        RuleId next = done;
    };

    Level level = 0;
    std::vector<Link> links;

    [[nodiscard]] std::span<const Link> from(Digit digit) const;
};

enum class Direction : std::uint8_t { forward, backward };

struct Event {
    ThreadId thread{};
    std::vector<Level> levels;  // from the top
    QuestionId question = Question::none;
    RuleId forward = Rule::done;
    RuleId backward = Rule::done;
};

class Events {
public:
    static constexpr std::uint64_t no_quota = std::numeric_limits<std::uint64_t>::max();

    // All four must outlive it.
    Events(const Machine& machine, Variables& variables, Forest& forest, Budget& budget);

    // Calls `visit(event)` for each whose top is this level, and for those that are made meanwhile.
    template <class Visit>
    void for_each_at(Level top, const Visit& visit) const {
        for (std::size_t index = 0; index < events_[top].size(); ++index)
            visit(*events_[top][index]);  // NOLINT(modernize-loop-convert)
    }
    [[nodiscard]] const Question& question(QuestionId id) const { return questions_[id]; }
    [[nodiscard]] const Rule& rule(RuleId id) const { return rules_[id]; }
    [[nodiscard]] const std::deque<Answer>& answers() const { return answers_; }
    [[nodiscard]] bool has_met_a_win() const { return has_met_a_win_; }

    // Learns what the event does in the states that have a branch of its top level. They must all be reachable, and the
    // events of lower levels must have learned them.
    void learn(const Event& event, Branch branch);

    // After so many more questions nothing is learned, so moves go missing until the next quota.
    void set_quota(std::uint64_t questions);
    [[nodiscard]] bool is_quota_spent() const { return quota_ == 0; }

private:
    void add_event(ThreadId thread, std::vector<Level> levels);
    void learn(const Event& event, QuestionId id, Branch branch);
    void ask(const Event& event, Question& question);
    void add_move(RuleId id, std::span<const Level> levels, std::span<const Digit> from, std::span<const Digit> to);
    [[nodiscard]] bool may_cover(const Event& event, Level level, Digit digit) const;
    [[nodiscard]] QuestionId new_question(Level level);
    [[nodiscard]] RuleId new_rule(Level level);

    const Variables* variables_;
    Forest* forest_;
    Budget* budget_;
    Oracle oracle_;
    Charge charge_;
    std::deque<Event> made_;
    std::set<std::pair<ThreadId, std::vector<Level>>> known_;
    std::vector<std::vector<const Event*>> events_;  // by top
    std::vector<std::vector<Level>> first_needs_;    // by thread and its digit
    std::deque<Question> questions_;
    std::deque<Rule> rules_;
    std::deque<Answer> answers_;
    Digits path_;
    std::uint64_t quota_ = no_quota;
    bool has_met_a_win_ = false;
};

}  // namespace interleave::symbolic
