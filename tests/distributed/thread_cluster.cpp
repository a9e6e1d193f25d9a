// Passes parcels between threads through mailboxes.
#include "tests/distributed/thread_cluster.h"

#include <gtest/gtest.h>

#include <condition_variable>
#include <deque>
#include <future>
#include <map>
#include <mutex>

#include "src/language/load.h"

namespace interleave::test {
namespace {

struct PostOffice {
    std::mutex mutex;
    std::condition_variable changed;
    std::map<std::pair<unsigned, unsigned>, std::deque<Parcel>> boxes;  // by sender and receiver
};

class ThreadCluster final : public Cluster {
public:
    ThreadCluster(PostOffice& office, unsigned rank, unsigned size) : office_(&office), rank_(rank), size_(size) {}

    [[nodiscard]] unsigned rank() const override { return rank_; }
    [[nodiscard]] unsigned size() const override { return size_; }
    [[nodiscard]] unsigned ranks_on_host() const override { return size_; }

    void post(std::vector<Parcel>& parcels) override {
        const std::scoped_lock lock(office_->mutex);
        for (unsigned peer = 0; peer < size_; ++peer) office_->boxes[{rank_, peer}].push_back(parcels[peer]);
        office_->changed.notify_all();
    }
    void advance() override {}
    void collect(std::vector<Parcel>& parcels) override {
        std::unique_lock lock(office_->mutex);
        for (unsigned peer = 0; peer < size_; ++peer) {
            std::deque<Parcel>& box = office_->boxes[{peer, rank_}];
            if (!office_->changed.wait_for(lock, std::chrono::minutes(2), [&] { return !box.empty(); })) {
                throw std::logic_error("the ranks are out of step");
            }
            parcels[peer] = std::move(box.front());
            box.pop_front();
        }
    }
    [[noreturn]] void abort(int /*exit_code*/) override { std::abort(); }

private:
    PostOffice* office_;
    unsigned rank_;
    unsigned size_;
};

}  // namespace

Solution solve_on_ranks(unsigned ranks, const Machine& machine, const SolveOptions& options,
                        const std::optional<CheckpointOptions>& checkpoint,
                        const std::function<void(unsigned, SolveOptions&)>& adjust) {
    PostOffice office;
    std::vector<std::future<Solution>> answers;
    answers.reserve(ranks);
    for (unsigned rank = 0; rank < ranks; ++rank) {
        answers.push_back(std::async(std::launch::async, [&, rank] {
            ThreadCluster cluster(office, rank, ranks);
            SolveOptions own = options;
            if (adjust) adjust(rank, own);
            return solve_shared(machine, own, cluster, checkpoint).solution;
        }));
    }
    Solution first = answers.front().get();
    for (unsigned rank = 1; rank < ranks; ++rank) {
        const Solution other = answers[rank].get();
        if (first.stopped_by && !other.win) {
            EXPECT_EQ(other.reason, first.stopped_by);  // only the first rank traces a win after a limit
        } else {
            EXPECT_EQ(gist_of(other, options), gist_of(first, options));
        }
    }
    return first;
}

std::string gist_of(const Solution& solution, const SolveOptions& options) {
    std::string text(name_of(solution.verdict));
    if (solution.reason) text += ' ' + std::string(name_of(*solution.reason));
    if (solution.win) text += ' ' + std::string(name_of(*solution.win)) + (solution.optimal ? " optimal " : " ");
    for (const Move& move : solution.trace.moves) text += name_of(move.kind).front() + std::to_string(move.thread);
    if (options.reduce == Reduce::none && options.minimize == Minimize::moves &&
        solution.reason.value_or(Reason::capacity) == Reason::capacity) {
        text += ", " + std::to_string(solution.states) + " states, " + std::to_string(solution.transitions) +
                " transitions";
    }
    return text;
}

Machine machine_of_text(const std::string& text) {
    return Machine(load_program("test.level", text));
}

std::string counter_level(int rounds, int least) {
    return "Expect: safe\nGLOBAL:\nconst int K = " + std::to_string(rounds) +
           ";\nint x;\nP[3]:\nfor (int i = 0; i < K; i++) x = x + 1;\nFINALLY:\nDebug.Assert(x >= " +
           std::to_string(least) + ");\n";
}

std::string late_widening_level(const std::string& ending) {
    return "Goal: failure\nGLOBAL:\nint x;\nint[] a = new int[70];\nP[2]:\nx++; x++; x++;\n"
           "LATE:\nawait (x == 2); for (int i = 0; i < a.Length; i++) a[i] = i + 1;\n" +
           ending;
}

}  // namespace interleave::test
