#include "solver/program/folded_states.h"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <utility>

#include "solver/heap/move_facts.h"
#include "solver/program/timer_ticks.h"
#include "src/runtime/cursor.h"

namespace interleave::program {

class FoldedStates::FoldingExpander final : public Expander {
public:
    FoldingExpander(FoldedStates& space, heap::Wish wish)
        : space_(&space), wish_(wish), lister_(space.tables_), label_keys_(*space.tables_.budget) {}

    WinCode edges(Word word, std::vector<Edge>& edges) override {
        edges.clear();
        roots_.clear();
        const heap::Listing& listing = list(word, wish_);
        lister_.folder().finish(roots_);
        if (listing.win) return code_of(listing.win);
        const auto owed = std::ranges::count_if(listing.threads, &runtime::Standing::is_owed_progress);
        auto root = roots_.begin();
        for (const heap::ListedMove& move : listing.moves) {
            const bool is_owed = listing.threads[move.thread].is_owed_progress;
            Edge& edge = edges.emplace_back(edge_for(listing, move, {is_owed, is_owed && owed == 1}));
            if (move.continues) edge.target = *root++;
        }
        return no_win;
    }

    void expand(std::span<const Word> states, Batch& batch) override {
        constexpr std::size_t folds_at_once = 32;
        constexpr std::size_t fetch_ahead = 4;
        heap::Folder& folder = lister_.folder();
        batch.targets.clear();
        batch.unusual.clear();
        std::size_t& done = batch.state_count;
        for (done = 0; done < states.size() && batch.targets.size() < Batch::enough_targets; ++done) {
            if (done + fetch_ahead < states.size()) folder.prefetch(states[done + fetch_ahead]);
            const std::size_t first_fold = folder.begun();
            if (const heap::Listing& listing = list(states[done], heap::Wish::targets);
                listing.win || !listing.all_continue) {
                folder.forget_from(first_fold);
                batch.unusual.push_back(states[done]);
            }
            if (folder.begun() >= folds_at_once) folder.finish(batch.targets);
        }
        folder.finish(batch.targets);
        batch.target_count = batch.targets.size();
    }

private:
    const heap::Listing& list(Word word, heap::Wish wish) {
        constexpr std::uint64_t work_between_reports = 1 << 16;
        constexpr std::uint64_t work_of_a_move = 40;
        if (work_ >= work_between_reports) report();
        const heap::Listing& listing = lister_.list(word, wish);
        ++states_;
        transitions_ += listing.moves.size();
        work_ += (work_of_a_move * listing.moves.size()) + (2 * listing.tokens);
        return listing;
    }

    // A move is as slow as the machine until the cache has filled.
    void report() {
        constexpr std::uint64_t slow_work = 4'000'000;
        constexpr std::uint64_t speed_up = 24;
        space_->states_ += std::exchange(states_, 0);
        space_->transitions_ += std::exchange(transitions_, 0);
        space_->tables_.budget->poll();
        WorkMeter& meter = *space_->meter_;
        meter.add(std::exchange(work_, 0) / (meter.work() > slow_work ? speed_up : 1));
    }

    const Edge& edge_for(const heap::Listing& listing, const heap::ListedMove& move, LabelBook::Setting setting) {
        const auto places = std::span(listing.places).subspan(move.first_place, move.place_count);
        key_ = {move.facts, (move.thread * 4U) + (setting.is_owed ? 2 : 0) + (setting.is_alone_owed ? 1 : 0)};
        key_.insert(key_.end(), places.begin(), places.end());
        const std::uint32_t hash = heap::hash_of(key_);
        if (const heap::RowId id = label_keys_.find(key_, hash); id != 0)
            return edges_[label_keys_.at(id)[key_.size()]];

        runtime::Successor successor = heap::read_facts(space_->tables_.contents.row(move.facts));
        successor.move.thread = move.thread;
        successor.places.assign(places.begin(), places.end());
        const std::uint32_t label = space_->book_->add_label(successor, setting);
        const auto number = static_cast<std::uint32_t>(edges_.size());
        edges_.push_back(edge_of(space_->book_->label(label), label));
        label_keys_.insert(key_, hash, {&number, 1});
        return edges_.back();
    }

    FoldedStates* space_;
    heap::Wish wish_;  // of edges()
    heap::Lister lister_;
    heap::RowTable label_keys_;  // each with its place in `edges_`
    std::vector<Edge> edges_;
    std::vector<std::uint32_t> key_;
    std::vector<Word> roots_;
    std::uint64_t states_ = 0;  // these three since the last report
    std::uint64_t transitions_ = 0;
    std::uint64_t work_ = 0;
};

bool FoldedStates::suits(const runtime::Machine& machine) {
    return heap::fits_in_graphs(machine) && !machine.settings().timeouts_last && !may_tick(machine.image());
}

FoldedStates::FoldedStates(const runtime::Machine& machine, runtime::StateView first, LabelBook& book, WorkMeter& meter,
                           Budget& budget)
    : book_(&book),
      meter_(&meter),
      tables_(machine, budget),
      first_state_(first.begin(), first.end()),
      lister_(tables_),
      first_(lister_.word_of(first, first_places_)) {}

Word FoldedStates::first() {
    states_ = transitions_ = 0;
    return first_;
}

std::unique_ptr<Expander> FoldedStates::expander() {
    return std::make_unique<FoldingExpander>(*this, heap::Wish::places);
}

std::unique_ptr<Expander> FoldedStates::sampler() {
    return std::make_unique<FoldingExpander>(*this, heap::Wish::first_move);
}

runtime::State FoldedStates::state(Word word) {
    const std::scoped_lock lock(mutex_);
    return lister_.state_of(word);
}

const std::vector<Standing>& FoldedStates::standings(Word word) {
    const std::scoped_lock lock(mutex_);
    const heap::Listing& listing = lister_.list(word, heap::Wish::targets);
    lister_.folder().forget_from(0);
    return book_->standings(book_->add_standings(listing.threads));
}

// Makes the moves here and on the machine side by side. A thread has the same serial in both.
void FoldedStates::use_machines_places(Finding& found) {
    runtime::Cursor cursor(tables_.machine->common(), first_state_);
    std::vector<int> serials(first_places_.size());
    for (int place = 0; place < std::ssize(serials); ++place)
        serials[first_places_[place]] = cursor.world().threads[place].serial;
    const std::scoped_lock lock(mutex_);
    Word word = first_;
    runtime::Successor successor;
    for (runtime::Move& move : found.moves) {
        const heap::Listing& listing = lister_.list(word, heap::Wish::places);
        std::vector<Word> roots;
        lister_.folder().finish(roots);
        const auto listed = std::ranges::find_if(listing.moves, [&](const heap::ListedMove& each) {
            runtime::Move own = heap::read_facts(tables_.contents.row(each.facts)).move;
            own.thread = each.thread;
            return own == move;
        });
        move.thread = cursor.place_of(serials[move.thread]);
        if (listed == listing.moves.end() || !cursor.find(move, successor))
            throw std::logic_error("the solver made a move that the rules do not have");
        if (!listed->continues) break;
        word = roots[std::count_if(listing.moves.begin(), listed, std::mem_fn(&heap::ListedMove::continues))];
        for (int serial = cursor.world().next_thread_serial; serials.size() < listed->place_count;)
            serials.push_back(serial++);
        cursor.follow(successor);
        const std::vector<int> before = std::exchange(serials, std::vector<int>(cursor.world().threads.size()));
        for (std::size_t old = 0; old < before.size(); ++old) {
            if (const int place = listing.places[listed->first_place + old]; place >= 0)
                serials.at(place) = before[old];
        }
    }
    if (found.victim) found.victim = cursor.place_of(serials[*found.victim]);
}

}  // namespace interleave::program
