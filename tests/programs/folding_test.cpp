// Folded states and the cache of steps agree with the machine, state by state.
#include <gmock/gmock.h>

#include <algorithm>
#include <deque>
#include <set>
#include <tuple>

#include "solver/heap/lister.h"
#include "solver/heap/move_facts.h"
#include "solver/program/program_space.h"
#include "solver/search/search.h"
#include "tests/programs/random_program.h"
#include "tests/programs/subjects.h"
#include "tests/random/tier.h"

namespace interleave::program {
namespace {

// What a move is, but for its thread's place, and where it leads.
using FoldedMove = std::pair<std::vector<std::uint32_t>, Word>;
using FoldedMoves = std::pair<std::optional<WinKind>, std::multiset<FoldedMove>>;

class FoldingComparison {
public:
    explicit FoldingComparison(const runtime::Machine& machine)
        : budget_({.workers = 1}), tables_(machine, budget_), lister_(tables_), runner_(machine) {
        tables_.trees.most_numbered = 200;
    }

    // The machine may pick another of two threads' opening moves, so it is asked only if it is plain.
    void compare(std::size_t most_states) {
        std::deque<Word> queue{word_of(runner_.first_state())};
        std::set<Word> seen{queue.front()};
        for (std::size_t done = 0; done < most_states && !queue.empty(); ++done, queue.pop_front()) {
            const FoldedMoves cached = listed(queue.front(), true);
            ASSERT_EQ(cached, listed(queue.front(), false));
            if (!tables_.machine->settings().is_tuned) {
                ASSERT_EQ(cached, asked(queue.front()));
            }
            for (const auto& [facts, target] : cached.second) {
                if (target != 0 && seen.insert(target).second) queue.push_back(target);
            }
        }
    }

private:
    Word word_of(runtime::StateView state) {
        std::vector<int> places;
        return lister_.word_of(state, places);
    }

    FoldedMoves listed(Word word, bool uses_cache) {
        tables_.uses_cache = uses_cache;
        const heap::Listing& listing = lister_.list(word, heap::Wish::targets);
        std::vector<Word> roots;
        lister_.folder().finish(roots);
        FoldedMoves moves{listing.win, {}};
        auto root = roots.begin();
        for (const heap::ListedMove& move : listing.moves) {
            const heap::Words facts = tables_.contents.row(move.facts);
            moves.second.insert({{facts.begin(), facts.end()}, move.continues ? *root++ : 0});
        }
        return moves;
    }

    FoldedMoves asked(Word word) {
        const runtime::Expansion& expansion = runner_.expand(lister_.state_of(word));
        FoldedMoves moves{expansion.win, {}};
        for (const runtime::Successor& successor : expansion.successors) {
            FoldedMove move{{}, successor.result == runtime::Result::continues ? word_of(successor.next) : 0};
            heap::write_facts(successor, move.first);
            moves.second.insert(std::move(move));
        }
        return moves;
    }

    Budget budget_;
    heap::Tables tables_;
    heap::Lister lister_;
    runtime::Runner runner_;
};

// Whether its rules allow folding.
bool compare_folded_moves(Subject subject, std::size_t most_states) {
    if (subject.settings.rules.memory == MemoryModel::relaxed) subject.settings.rules.memory = MemoryModel::sequential;
    const auto plain = machine_for(subject);
    if (!heap::fits_in_graphs(*plain)) return false;
    FoldingComparison(*plain).compare(most_states);
    const auto tuned = machine_for(subject, true);
    do {
        FoldingComparison(*tuned).compare(most_states);
    } while (tuned->learn());
    return true;
}

std::pair<std::uint64_t, std::uint64_t> counts_of(const Subject& subject, bool folds, unsigned workers = 1) {
    const auto machine = machine_for(as_sequential(subject));
    Budget budget({.workers = workers});
    ProgramSpace space(*machine, budget, {.folds = folds});
    EXPECT_EQ(space.is_folded(), folds);
    const SearchResult result = search(space, budget, Wanted::every_win);
    return {result.states, result.transitions};
}

TEST(FoldedStates, HaveTheMachinesMovesInRandomPrograms) {
    const unsigned count = random_levels::by_tier(random_levels::is_sanitized ? 4 : 40, 3000);
    unsigned compared = 0;
    for (unsigned seed = 0; seed < count; ++seed) {
        const std::string text = random_program(seed);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        compared += compare_folded_moves(subject_from(text), 300) ? 1 : 0;
    }
    EXPECT_GT(compared, count / 2);
}

// Each of these depends on more than the objects that its step uses, or on what is in no object.
TEST(FoldedStates, HaveTheMachinesMovesWhereAStepLooksFurther) {
    for (const std::string body : {
             "o = new object(); n += o.GetHashCode(); n += new object().GetHashCode();",
             "lock (\"gate\") { n++; lock (typeof(P)) n++; }",
             "lock (\"gate\") { if (++n < 3) Monitor.Wait(\"gate\"); Monitor.Pulse(\"gate\"); }",
             "if (t != null) t.IsBackground = true; t = Thread.CurrentThread; n++;",
             "o = \"n\" + n; n = o.ToString().Length;",
             "Monitor.TryEnter(o); o = new object();",
             "n++; var ring = new object[1]; ring[0] = new object[] { ring }; while (true) ring = (object[])ring[0];",
             "n += A.X + B.X;",
             "var all = new object[40]; for (int i = 0; i < 40; i++) all[i] = i % 3 == 0 ? o : new object(); o = all;",
         }) {
        SCOPED_TRACE(body);
        EXPECT_TRUE(compare_folded_moves(subject_from(R"(
static class A { public static int X; static A() { X = B.X + 1; } }
static class B { public static int X; static B() { X = A.X + 1; } }
class P { static int n; static object o = new object(); static Thread t;
    static void Work() { )" + body + R"( }
    static void Main() { new Thread(Work).Start(); new Thread(Work).Start(); Work(); } })"),
                                         random_levels::is_sanitized ? 50 : 600));
    }
}

TEST(FoldedStates, KeepTheirObjectsThroughACollection) {
    EXPECT_TRUE(compare_folded_moves(subject_from(R"(
class P { static object[] kept = { new object(), null };
    static void Work() { kept[0] = null; object last = null;
        for (int i = 0; i < 21000; i++) last = new int[] { i }; kept[1] = last; }
    static void Main() { new Thread(Work).Start(); kept[0] = new object[] { kept[1] }; } })"),
                                     random_levels::is_sanitized ? 3 : 12));
}

TEST(FoldedStates, AreAsManyAsPackedOnesOnAnyNumberOfWorkers) {
    const Subject subject = subject_from(R"(
class Node { public int Owner; public Node Next; }
class P { static Node top;
    static void Work(int id) { while (true) {
        var node = new Node { Owner = id };
        do node.Next = Volatile.Read(ref top); while (Interlocked.CompareExchange(ref top, node, node.Next) != node.Next);
        do node = Volatile.Read(ref top); while (Interlocked.CompareExchange(ref top, node.Next, node) != node); } }
    static void Main() { new Thread(() => Work(1)).Start(); new Thread(() => Work(2)).Start(); Work(3); } })");
    const auto packed = counts_of(subject, false);
    EXPECT_GT(packed.first, 5000U);
    EXPECT_EQ(counts_of(subject, true), packed);
    EXPECT_EQ(counts_of(subject, true, 2), packed);
}

}  // namespace
}  // namespace interleave::program
