#include "solver/heap/lister.h"

#include <algorithm>

#include "solver/heap/move_facts.h"
#include "src/runtime/expander.h"

namespace interleave::heap {

bool fits_in_graphs(const runtime::Machine& machine) {
    const runtime::Settings& settings = machine.settings();
    return !settings.is_level && settings.rules.memory != MemoryModel::relaxed &&
           !settings.rules.goals.has(WinKind::data_race) && machine.image().invariants == image::FunctionId::none &&
           std::ranges::none_of(machine.image().entries, &image::Entry::is_finally);
}

Lister::Lister(Tables& tables)
    : tables_(&tables),
      graph_(tables.contents, tables.machine->common().static_classes.size()),
      recorder_(tables.machine->common(), tables.contents, graph_, names_),
      folder_(tables.trees) {}

Word Lister::word_of(runtime::StateView state, std::vector<int>& places) {
    recorder_.load(state);
    folder_.begin(speller_.spell(graph_));
    places.assign(speller_.places().begin(), speller_.places().end());
    std::vector<Word> roots;
    folder_.finish(roots);
    return roots.back();
}

runtime::State Lister::state_of(Word word) {
    read(word);
    return recorder_.pack();
}

void Lister::read(Word word) {
    speller_.read(folder_.unfold(word), graph_);
    names_.begin_state(graph_);
    recorder_.begin_state();
}

// The cache may grow as far as it has paid for itself.
const std::uint32_t* Lister::effects_of(NodeId thread) {
    constexpr std::uint64_t free_bytes = std::uint64_t{32} << 20;
    constexpr std::uint64_t bytes_for_a_hit = 8;
    // With what a cached move may add, these stay below the machine's limits.
    const bool is_cached = tables_->uses_cache && graph_.thread_count < runtime::limit::threads / 2 &&
                           graph_.node_end < runtime::limit::objects / 2;
    StepCache& steps = tables_->steps;
    if (const std::uint32_t* effects = is_cached ? steps.find(graph_, thread, names_) : nullptr) {
        ++hits_;
        return effects;
    }
    Budget& budget = *tables_->budget;
    budget.poll();
    if (recorder_.record(thread) && is_cached &&
        steps.bytes() < std::min(free_bytes + (hits_ * bytes_for_a_hit), budget.max_bytes() / 4))
        steps.add(graph_, recorder_.key(), recorder_.effects());
    return recorder_.effects().data();
}

const Listing& Lister::list(Word word, Wish wish) {
    read(word);
    wish_ = wish;
    first_fold_ = folder_.begun();
    listing_.moves.clear();
    listing_.places.clear();
    listing_.all_continue = true;
    listing_.tokens = 0;
    listing_.threads.resize(graph_.thread_count);
    for (NodeId thread = 0; thread < graph_.thread_count; ++thread)
        listing_.threads[thread] = {.is_owed_progress = (graph_.nodes[thread].traits & trait::is_owed_progress) != 0};
    if (!add_opening_move()) {
        for (NodeId thread = 0; thread < graph_.thread_count && !add_moves(thread);) ++thread;
    }
    const Goals goals = tables_->machine->settings().rules.goals;
    listing_.win = wish == Wish::first_move ? std::nullopt : win_among(listing_.threads, goals);
    return listing_;
}

bool Lister::add_opening_move() {
    for (NodeId thread = 0; thread < graph_.thread_count && graph_.thread_count > 1; ++thread) {
        if ((graph_.nodes[thread].traits & trait::may_open) == 0) continue;
        const std::uint32_t* effects = effects_of(thread);
        const std::uint32_t* move = effects + 2;
        if (effects[1] == 0 || (move[effect::flags] & effect::is_opening) == 0) continue;
        listing_.threads[thread].has_step = true;
        add_move(thread, move);
        return true;
    }
    return false;
}

bool Lister::add_moves(NodeId thread) {
    const std::uint32_t* effects = effects_of(thread);
    listing_.threads[thread] = standing_from(effects[0]);
    const std::uint32_t* move = effects + 2;
    for (std::uint32_t left = effects[1]; left > 0; --left, move += move[effect::size]) {
        const bool is_only = (move[effect::flags] & effect::is_only) != 0;
        if (is_only) {
            listing_.moves.clear();
            listing_.all_continue = true;
            folder_.forget_from(first_fold_);
        }
        add_move(thread, move);
        if (is_only || wish_ == Wish::first_move) return true;
    }
    return false;
}

void Lister::add_move(NodeId thread, const std::uint32_t* move) {
    ListedMove& listed = listing_.moves.emplace_back();
    listed.facts = move[effect::facts];
    listed.thread = static_cast<std::uint16_t>(thread);
    listed.continues = (move[effect::flags] & effect::continues) != 0;
    listing_.all_continue = listing_.all_continue && listed.continues;
    if (!listed.continues) return;
    patch_.apply(graph_, names_, move);
    const Spelling spelling = speller_.spell(graph_);
    patch_.undo(graph_);
    folder_.begin(spelling);
    listing_.tokens += spelling.tokens.size();
    if (wish_ == Wish::targets) return;
    listed.first_place = static_cast<std::uint32_t>(listing_.places.size());
    listed.place_count = static_cast<std::uint32_t>(speller_.places().size());
    listing_.places.insert(listing_.places.end(), speller_.places().begin(), speller_.places().end());
}

}  // namespace interleave::heap
