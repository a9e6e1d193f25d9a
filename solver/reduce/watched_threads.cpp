#include "solver/reduce/watched_threads.h"

#include <algorithm>
#include <set>

namespace interleave {
namespace {

class EitherSource final : public MoveSource {
public:
    EitherSource(const std::vector<bool>& is_watched, const ThreadRules& for_watched, const ThreadRules& for_others)
        : is_watched_(&is_watched), for_watched_(for_watched.source()), for_others_(for_others.source()) {}

    Standing list(ThreadId thread, const ThreadState& state, Memory& memory, MoveSink& sink) override {
        return ((*is_watched_)[thread] ? for_watched_ : for_others_)->list(thread, state, memory, sink);
    }

private:
    const std::vector<bool>* is_watched_;
    std::unique_ptr<MoveSource> for_watched_;
    std::unique_ptr<MoveSource> for_others_;
};

}  // namespace

WatchedThreads::WatchedThreads(const Machine& machine, const ThreadRules& for_watched, const ThreadRules& for_others)
    : for_watched_(&for_watched), for_others_(&for_others) {
    const Program& program = machine.program();
    std::set<int> bodies;
    bool sees_finally_start = false;
    for (const Formula& formula : program.properties) {
        for (const Atom& atom : formula.atoms) {
            if (atom.kind == AtomKind::condition) continue;
            const Thread& thread = program.threads[atom.index];
            bodies.insert(thread.body);
            sees_finally_start = sees_finally_start || thread.is_finally;
        }
    }
    for (const Thread& thread : program.threads)
        is_watched_.push_back(sees_finally_start || bodies.contains(thread.body));
}

bool WatchedThreads::are_all() const {
    return std::find(is_watched_.begin(), is_watched_.end(), false) == is_watched_.end();
}

std::unique_ptr<MoveSource> WatchedThreads::source() const {
    return std::make_unique<EitherSource>(is_watched_, *for_watched_, *for_others_);
}

}  // namespace interleave
