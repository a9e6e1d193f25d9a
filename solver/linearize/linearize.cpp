#include "solver/linearize/linearize.h"

#include <algorithm>

#include "solver/linearize/run_search.h"
#include "solver/program/program_space.h"
#include "solver/program/win_search.h"
#include "solver/search/limited.h"
#include "src/language/wording.h"

namespace interleave::linearize {
namespace {

// It first guesses that workers are alike and that no variable is raced for, and starts over when a guess is wrong.
class ClassSearch {
public:
    ClassSearch(const Request& request, const Harness& harness, const SolveOptions& options)
        : request_(request),
          harness_(harness),
          budget_(options.search),
          crew_(budget_.workers()),
          reduces_(options.reduce != Reduce::none),
          workers_have_numbers_(!reduces_),
          plain_(program::machine_for(program::subject_of(harness.compiled))),
          searched_(program::machine_for(program::subject_of(harness.compiled), reduces_)) {}

    Answer run() && {
        answer_.reason = limit_reached_by([&] { search(); });
        if (specification_) tally_.cuts.insert(specification_->cuts().begin(), specification_->cuts().end());
        if (answer_.history) {
            answer_.verdict = Verdict::winnable;
        } else {
            answer_.cuts.assign(tally_.cuts.begin(), tally_.cuts.end());
            if (!answer_.reason && !answer_.cuts.empty()) answer_.reason = Reason::capacity;
            if (!answer_.reason) answer_.verdict = Verdict::safe;
        }
        answer_.calls_searched = tally_.calls_searched;
        answer_.states = tally_.states;
        answer_.transitions = tally_.transitions;
        if (reduces_) answer_.reductions.emplace_back("long-steps");
        if (!workers_have_numbers_) answer_.reductions.emplace_back("symmetry");
        answer_.assumptions = searched_->assumptions();
        answer_.seconds = budget_.seconds();
        return std::move(answer_);
    }

private:
    void search() {
        Specification& specification = specification_.emplace(*plain_, request_.bounds.workers, budget_, crew_);
        std::optional<History> found = wrong_history(specification, request_.bounds);
        if (!found) {
            answer_.never_returning = members_without(specification.returning());
            return;
        }
        History& history = answer_.history.emplace(*std::move(found));
        const Overtime overtime(budget_);
        const auto set_up_calls = static_cast<int>(history.calls_of(0).size());
        Bounds fewer{1, static_cast<int>(history.calls.size()) - set_up_calls, set_up_calls};
        for (const Tally counted = tally_; fewer.workers < history.workers; ++fewer.workers) {
            if (std::optional<History> smaller = wrong_history(specification, fewer)) history = *std::move(smaller);
            tally_ = counted;
        }
        answer_.witness = witness_of(request_, harness_, history, specification, budget_, crew_);
    }

    [[nodiscard]] std::vector<std::string> members_without(const std::set<int>& operations) const {
        std::vector<std::string> members = members_of(harness_.subject.operations);
        for (const int operation : operations) std::erase(members, harness_.subject.operations[operation].member);
        return members;
    }

    std::optional<History> wrong_history(Specification& specification, const Bounds& bounds) {
        while (true) {
            tally_ = {};
            try {
                CallGraph runs(*searched_, budget_, crew_);
                Monitor monitor(specification, runs, workers_have_numbers_, budget_);
                const StateId start = runs.start_of(2 * bounds.workers - (workers_have_numbers_ ? 0 : 1));
                return RunSearch(runs, monitor, budget_, tally_).find(start, bounds);
            } catch (const Surprised&) {
                program::learn_from_surprise(*searched_);
            } catch (const WorkersDiffer&) {
                workers_have_numbers_ = true;
            }
        }
    }

    const Request& request_;
    const Harness& harness_;
    Budget budget_;
    Crew crew_;
    bool reduces_;
    bool workers_have_numbers_;
    std::unique_ptr<runtime::Machine> plain_;
    std::unique_ptr<runtime::Machine> searched_;
    std::optional<Specification> specification_;
    Tally tally_;
    Answer answer_;
};

}  // namespace

Answer linearize(const Request& request, const Harness& harness, const SolveOptions& options) {
    const std::string creations = in_ticks(harness.subject.creation) +
                                  (harness.specification ? " or " + in_ticks(harness.specification->creation) : "");
    try {
        return ClassSearch(request, harness, options).run();
    } catch (const NotMade& error) {
        throw InputError(creations + " throws " + error.what() + "; say how to make the object with --new");
    } catch (const NeverMade&) {
        throw InputError(in_ticks(harness.subject.creation) + " never returns; say how to make the object with --new");
    }
}

}  // namespace interleave::linearize
