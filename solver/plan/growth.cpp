#include "solver/plan/growth.h"

#include <algorithm>
#include <map>
#include <set>

#include "solver/level/level_space.h"
#include "solver/search/limited.h"
#include "solver/search/search.h"
#include "src/describe/describe.h"
#include "src/machine/referee.h"

namespace interleave {
namespace {

std::string cache_name(const Machine& machine, ThreadId thread) {
    return "the cache of " + machine.program().threads[thread].name;
}

std::string location_in_ticks(const Machine& machine, Location location) {
    return "`" + machine.name_of(machine.code().layout.element_at(location)) + "`";
}

void keep_larger(Growth& most, std::uint64_t size, const auto& name) {
    if (size > most.size) most = {name(), size};
}

// Looks at a sample of the thread's states.
void measure_thread(const Machine& machine, const Parts& parts, ThreadId thread, Growth& most) {
    constexpr std::size_t most_states = 20'000;
    constexpr std::size_t most_slots = 1'000'000;
    const std::uint32_t count = parts.count(Parts::field_of(thread));
    std::map<std::string, std::set<std::string>> locals;
    std::set<std::vector<PendingWrite>> caches;
    ThreadState state;
    std::size_t slots = 0;
    for (std::uint64_t id = 0; id < count && slots < most_slots; id += 1 + (count / most_states)) {
        parts.read(thread, static_cast<PartId>(id), state);
        slots += state.stack.size() + state.cache.size();
        caches.insert(state.cache);
        for (NamedValue& local : local_values(machine, state)) locals[local.name].insert(std::move(local.value));
    }
    for (const auto& local : locals)
        keep_larger(most, local.second.size(),
                    [&] { return "`" + local.first + "` in " + machine.program().threads[thread].name; });
    keep_larger(most, caches.size(), [&] { return cache_name(machine, thread); });
}

// A space in which taking a cut step is the one win.
class CutsWin final : public StateSpace {
public:
    explicit CutsWin(StateSpace& inner) : inner_(&inner) {}
    [[nodiscard]] Word first() override { return inner_->first(); }
    [[nodiscard]] std::unique_ptr<Expander> expander() override { return std::make_unique<Edges>(inner_->expander()); }

private:
    struct Edges final : Expander {
        explicit Edges(std::unique_ptr<Expander> wrapped) : inner(std::move(wrapped)) {}
        void expand(std::span<const Word> states, Batch& batch) override { inner->expand(states, batch); }
        WinCode edges(Word state, std::vector<Edge>& edges) override {
            inner->edges(state, edges);
            for (Edge& edge : edges) {
                edge.win = edge.kind == EdgeKind::cut ? 0 : no_win;
                if (edge.kind == EdgeKind::cut) edge.kind = EdgeKind::end;
            }
            return no_win;
        }
        std::unique_ptr<Expander> inner;
    };

    StateSpace* inner_;
};

struct Cut {
    State state;
    ThreadId thread{};
    MoveFacts facts;
};

std::optional<Cut> find_cut(const Machine& machine, const State& first, Budget& budget) {
    return with_enough_folding([&](Folding folding) -> std::optional<Cut> {
        LevelSpace level({.machine = &machine, .first = &first}, folding, budget);
        CutsWin space(level);
        const SearchResult result = search(space, budget);
        if (result.wins.empty()) return std::nullopt;
        const std::vector<Edge>& path = result.wins.front().path;
        Cut cut{path.size() == 1 ? first : level.state(path[path.size() - 2].target), ThreadId{path.back().actor}};
        Mover mover(machine, Narration::none);
        for_each_move(mover, cut.state, cut.thread, [&](const Effect& effect) {
            cut.facts = effect.facts;
            return effect.facts.result != MoveResult::cut;
        });
        return cut;
    });
}

// The most items that the cut queue or cache gets while these threads take turns.
std::size_t peak_after(const Machine& roomy, const Cut& cut, std::span<const ThreadId> threads, Budget& budget) {
    constexpr int most_steps = 40'000;
    Referee referee(roomy);
    Transition last{.next = cut.state};
    std::size_t peak = 0;
    for (int turn = 0, idle = 0; turn < most_steps && idle < std::ssize(threads); ++turn) {
        budget.poll();
        const std::optional<Move> move = referee.first_move(last.next, threads[turn % threads.size()], MoveKind::step);
        idle = move && !referee.advance(last, *move) ? 0 : idle + 1;
        const State& state = last.next;
        peak = std::max<std::size_t>(
            peak, cut.facts.object ? state.objects[*cut.facts.object].count : state.threads[cut.thread].cache.size());
    }
    return peak;
}

Growth growth_at(const Machine& machine, const Cut& cut, Budget& budget) {
    constexpr int more_room = 500;
    Program program = machine.program();
    program.headers.rules.capacity += more_room;
    const Machine roomy(std::move(program));
    std::vector<ThreadId> all;
    std::ranges::copy(machine.threads(), std::back_inserter(all));
    const std::size_t peak =
        std::max({peak_after(roomy, cut, {&cut.thread, 1}, budget), peak_after(roomy, cut, all, budget),
                  static_cast<std::size_t>(machine.rules().capacity) + 1});
    const std::optional<ObjectId> object = cut.facts.object;
    return {.what = object ? location_in_ticks(machine, machine.code().layout.location_of(*object))
                           : cache_name(machine, cut.thread),
            .size = peak,
            .line = machine.program().source.position(cut.facts.statement.begin).line,
            .is_cache = !object,
            .is_endless = std::cmp_greater_equal(peak, roomy.rules().capacity)};
}

}  // namespace

std::optional<Growth> most_varied(const Machine& machine, const Parts& parts) {
    const Layout& layout = machine.code().layout;
    Growth most{.size = 1};
    for (const Location location : ids_below<Location>(layout.location_count())) {
        const std::optional<ObjectId> object = layout.object_at(location);
        const Field field = object ? parts.field_of(*object) : parts.field_of(Address{static_cast<int>(location)});
        keep_larger(most, parts.count(field), [&] { return location_in_ticks(machine, location); });
    }
    std::set<int> bodies;
    for (const ThreadId thread : machine.threads()) {
        const bool may_have_more = parts.count(Parts::field_of(thread)) > most.size;
        if (bodies.insert(machine.program().threads[thread].body).second && may_have_more)
            measure_thread(machine, parts, thread, most);
    }
    return most.what.empty() ? std::nullopt : std::optional(most);
}

std::optional<Growth> nearest_cut(const Machine& machine, const State& first, SearchOptions limits) {
    constexpr std::uint64_t most_states = 2'000'000;
    limits.strategy = Strategy::bfs;
    limits.max_states = std::min(limits.max_states.value_or(most_states), most_states);
    limits.on_progress = {};
    Budget budget(std::move(limits));
    std::optional<Growth> growth;
    std::ignore = limit_reached_by([&] {
        if (const std::optional<Cut> cut = find_cut(machine, first, budget)) growth = growth_at(machine, *cut, budget);
    });
    return growth;
}

}  // namespace interleave
