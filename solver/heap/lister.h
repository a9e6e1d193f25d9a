// Lists the moves of a program's states as the machine's expander does, but on graphs, and mostly from the step cache.
#pragma once
#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solver/heap/step_cache.h"
#include "solver/heap/token_tree.h"

namespace interleave::heap {

// Whether a graph has room for all that its states hold, and a listing for all that makes them wins.
[[nodiscard]] bool fits_in_graphs(const runtime::Machine& machine);

// What the workers of one search share. The machine and the budget must outlive it.
struct Tables {
    Tables(const runtime::Machine& rules, Budget& limits)
        : machine(&rules), budget(&limits), contents(limits), trees(limits), steps(limits) {}

    const runtime::Machine* machine;
    Budget* budget;
    RowTable contents;  // and tags, and the facts of moves
    Trees trees;
    StepCache steps;
    bool uses_cache = true;
};

struct ListedMove {
    RowId facts = 0;  // in Tables::contents
    std::uint16_t thread = 0;
    bool continues = false;
    std::uint32_t first_place = 0;  // in Listing::places
    std::uint32_t place_count = 0;
};

// Threads have other places here than in the machine's own states.
struct Listing {
    std::optional<WinKind> win;
    std::vector<runtime::Standing> threads;  // where one move stands for all, only who is owed progress is sure
    std::vector<ListedMove> moves;
    std::vector<int> places;  // as Successor::places, but also of the threads that a move starts, in that order
    bool all_continue = true;
    std::uint64_t tokens = 0;  // in all the states that it leads to
};

enum class Wish : std::uint8_t {
    targets,
    places,      // too
    first_move,  // with its places, and no win. Another thread's move may stand for all
};

// For one worker. All of it throws LimitReached.
class Lister {
public:
    explicit Lister(Tables& tables);

    // Gives the place of each of the state's threads too.
    [[nodiscard]] Word word_of(runtime::StateView state, std::vector<int>& places);
    [[nodiscard]] runtime::State state_of(Word word);

    // Each move that continues begins a fold. The listing lasts until the next call.
    const Listing& list(Word word, Wish wish);
    [[nodiscard]] Folder& folder() { return folder_; }

private:
    void read(Word word);
    [[nodiscard]] const std::uint32_t* effects_of(NodeId thread);
    [[nodiscard]] bool add_opening_move();
    // True if no more are needed.
    bool add_moves(NodeId thread);
    void add_move(NodeId thread, const std::uint32_t* move);

    Tables* tables_;
    Graph graph_;
    LocalNames names_;
    Recorder recorder_;
    Speller speller_;
    Folder folder_;
    Patch patch_;
    Listing listing_;
    Wish wish_ = Wish::targets;
    std::size_t first_fold_ = 0;
    std::uint64_t hits_ = 0;
};

}  // namespace interleave::heap
