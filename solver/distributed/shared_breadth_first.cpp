// The rounds of a layer: expanding, posting and taking in.
#include "solver/distributed/shared_breadth_first.h"

#include <algorithm>
#include <utility>

#include "solver/distributed/flat.h"
#include "src/language/source.h"

namespace interleave {
namespace {

// A round's parcels should stay in the cache, but be large beside the price of a message.
constexpr std::size_t blocks_per_worker = 16;
constexpr std::size_t most_words_in_a_parcel = std::size_t{1} << 18;
// Over all ranks. Expanding so few states everywhere takes no longer than one more exchange.
constexpr std::size_t narrow_layer = 512;

void move_words(Parcel& from, Parcel& to) {
    to.insert(to.end(), from.begin(), from.end());
    from.clear();
}

}  // namespace

SharedBreadthFirst::SharedBreadthFirst(StateSpace& space, Budget& budget, Wanted wanted, KeepLayers keep,
                                       const Setting& setting)
    : BreadthFirst(space, budget, wanted, keep),
      team_(setting.team),
      vocabulary_(setting.vocabulary),
      host_(setting.host),
      outboxes_(workers_.size(), {std::vector<Parcel>(team_->size()), std::vector<Parcel>(team_->size())}) {}

LayeredResult SharedBreadthFirst::run_shared() {
    SearchResult result = run();
    vocabulary_->set_frozen(false);
    const Counts counts = result.limit || !is_settled_before(never - 1) ? merged_.now : merged_.at_layer_start;
    result.states = counts.states;
    result.transitions = counts.transitions;
    if (result.limit) {
        result.limit = team_->give_up(*result.limit);
        return {result};
    }
    const std::vector<Parcel> keeps = team_->gather({keeps_layers_ ? 1U : 0U});
    const bool all_keep = std::ranges::all_of(keeps, [](const Parcel& parcel) { return parcel.front() != 0; });
    return {result, all_keep ? take_layers() : std::vector<Layer>()};
}

bool SharedBreadthFirst::open_first_layer() {
    if (host_->restore(*this)) return true;
    return team_->owner(space_->first()) == team_->rank() ? BreadthFirst::open_first_layer() : open_layer(0);
}

std::optional<Cost> SharedBreadthFirst::next_cost() const {
    return merged_.next_cost == never ? std::nullopt : std::optional(merged_.next_cost);
}

// A wish to save or stop is granted after one round with no work, which leaves nothing on its way.
void SharedBreadthFirst::expand_layer() {
    blocks_done_ = 0;
    for (Outbox& outbox : outboxes_) outbox.next_cost = BreadthFirst::next_cost().value_or(never);
    work();
    std::uint64_t stop = 0;
    for (bool is_pausing = false, is_done = false; !is_done;) {
        post();
        if (!is_pausing) work();
        collect();
        is_done = merged_.busy_ranks == 0;
        stop = std::max(stop, merged_.stop);
        const bool is_quiet = is_pausing || is_done;
        is_pausing = is_pausing || stop != 0 || merged_.wants_save != 0;
        if (!is_quiet) continue;
        hand_over_all(true);
        if (std::exchange(is_pausing, false)) host_->save(*this);
        if (stop != 0) throw LimitReached(static_cast<Reason>(stop - 1));
    }
}

bool SharedBreadthFirst::has_work() const {
    return blocks_done_ < layer_.blocks.size() && !(wanted_ == Wanted::any_doubt && is_settled_before(0));
}

void SharedBreadthFirst::work() {
    if (!has_work()) return;
    if (layer_.blocks.size() == 1 && layer_.blocks[0].words().size() * team_->size() < narrow_layer) {
        const std::span<const Word> states = layer_.blocks[blocks_done_++].words();
        outboxes_[0].lessons.assign(states.begin(), states.end());
        return;
    }
    vocabulary_->set_frozen(true);
    round_is_full_ = false;
    const std::size_t end = std::min(layer_.blocks.size(), blocks_done_ + (blocks_per_worker * crew_.size()));
    const bool together = crew_.size() > 1 && layer_.is_worth_sharing();
    std::atomic<std::size_t> next = blocks_done_;
    const auto take_blocks = [&](unsigned worker) {
        while (!round_is_full_ && !crew_.has_failed()) {
            const std::size_t block = next++;
            if (block >= end) return;
            expand_own(worker, layer_.blocks[block], together);
            if (worker == 0) team_->advance();
        }
    };
    together ? crew_.run(take_blocks) : take_blocks(0);
    blocks_done_ = std::min(next.load(), end);
}

void SharedBreadthFirst::expand_own(unsigned worker, Block& block, bool together) {
    Scout& scout = workers_[worker].scout;
    std::span<const Word> states = block.words();
    const auto leave_for_all = [&] {
        Parcel& lessons = outboxes_[worker].lessons;
        lessons.insert(lessons.end(), states.begin(), states.end());
        round_is_full_ = true;
    };
    try {
        while (!states.empty()) {
            states = scout.expand(states);
            transitions_.fetch_add(scout.transitions(), std::memory_order_relaxed);
            sort_successors(worker);
            keep_own(worker, together);
        }
    } catch (const UnknownWord&) {
        leave_for_all();
    } catch (const InputError&) {
        leave_for_all();  // so that every rank meets the error
    }
    const auto is_full = [](const Parcel& parcel) { return parcel.size() > most_words_in_a_parcel; };
    if (std::ranges::any_of(outboxes_[worker].targets, is_full)) round_is_full_ = true;
    if (!keeps_layers_) block = Block();
}

void SharedBreadthFirst::sort_successors(unsigned worker) {
    const Scout& scout = workers_[worker].scout;
    Outbox& outbox = outboxes_[worker];
    if (!scout.wins().empty() || scout.met_cut()) note_findings(scout);
    if (is_settled_before(layer_.cost + 1)) return;
    if (!scout.targets().empty()) outbox.next_cost = layer_.cost + 1;
    for (const Word target : scout.targets()) outbox.targets[team_->owner(target)].push_back(target);
    for (const Edge& edge : scout.costly()) {
        Parcel& costly = outbox.costly[team_->owner(edge.target)];
        costly.insert(costly.end(), {edge.target, layer_.cost + edge.cost});
        outbox.next_cost = std::min(outbox.next_cost, costly.back());
    }
}

void SharedBreadthFirst::keep_own(unsigned worker, bool together) {
    Parcel& targets = outboxes_[worker].targets[team_->rank()];
    visited_.insert(targets, workers_[worker].fresh, together);
    targets.clear();
    hand_over(workers_[worker].fresh, next_, false);
}

Report SharedBreadthFirst::own_report() {
    Report report{.now = {visited_.size(), transitions_},
                  .at_layer_start = {result_.states, result_.transitions},
                  .first_cut = result_.first_cut.value_or(never),
                  .widest = visited_.widest(),
                  .bytes = budget_->bytes(),
                  .busy_ranks = has_work() ? 1U : 0U};
    std::ranges::transform(cheapest_, report.cheapest.begin(), [](const auto& cost) { return cost.value_or(never); });
    for (const Outbox& outbox : outboxes_) report.next_cost = std::min(report.next_cost, outbox.next_cost);
    host_->add_wishes(report, merged_, layer_.cost);
    return report;
}

// A parcel holds the successors that cost 1, the others, the lessons and the report.
void SharedBreadthFirst::post() {
    Outbox& all = outboxes_.front();
    for (Outbox& outbox : std::span(outboxes_).subspan(1)) {
        move_words(outbox.lessons, all.lessons);
        for (unsigned rank = 0; rank < team_->size(); ++rank) {
            move_words(outbox.targets[rank], all.targets[rank]);
            move_words(outbox.costly[rank], all.costly[rank]);
        }
    }
    const Report report = own_report();
    for (unsigned rank = 0; rank < team_->size(); ++rank) {
        push_list(all.targets[rank], all.costly[rank]);
        push_list(all.targets[rank], all.lessons);
        push_record(all.targets[rank], report);
        all.costly[rank].clear();
    }
    all.lessons.clear();
    team_->post(all.targets);
}

void SharedBreadthFirst::collect() {
    team_->collect(arrivals_);
    merged_ = {};
    Parcel lessons;
    Parcel costly;
    for (Parcel& parcel : arrivals_) {
        merged_.merge(pop_record<Report>(parcel));
        pop_list(parcel, lessons);
        pop_list(parcel, costly);
    }
    take_findings(merged_);
    insert_arrivals();
    learn(lessons, costly);
    for (std::size_t at = 0; at < costly.size(); at += 2) workers_[0].distant[costly[at + 1]].push_back(costly[at]);
    hand_over_distant(workers_[0], false);
}

void SharedBreadthFirst::take_findings(const Report& report) {
    bool has_doubt = report.first_cut != never;
    if (has_doubt) result_.first_cut = report.first_cut;
    for (std::size_t win = 0; win < report.cheapest.size(); ++win) {
        if (report.cheapest[win] == never) continue;
        note_win(static_cast<WinCode>(win), report.cheapest[win]);
        has_doubt = true;
    }
    if (has_doubt && wanted_ == Wanted::any_doubt) enough_ = 0;
}

void SharedBreadthFirst::insert_arrivals() {
    constexpr std::size_t piece_words = 4096;
    std::vector<std::span<const Word>> pieces;
    for (const Parcel& parcel : arrivals_) {
        for (std::size_t at = 0; at < parcel.size(); at += piece_words) {
            pieces.push_back(std::span(parcel).subspan(at, std::min(piece_words, parcel.size() - at)));
        }
    }
    const bool together = crew_.size() > 1 && pieces.size() > 1 && layer_.is_worth_sharing();
    crew_.share(pieces.size(), together, [&](unsigned worker, std::size_t piece) {
        visited_.insert(pieces[piece], workers_[worker].fresh, together);
        hand_over(workers_[worker].fresh, next_, false);
    });
}

// One state at a time, since where a batch ends depends on a cache, and could change the order of new meanings.
void SharedBreadthFirst::learn(std::span<const Word> lessons, Parcel& costly) {
    vocabulary_->set_frozen(false);
    Scout& scout = workers_[0].scout;
    Parcel& own = outboxes_[0].targets[team_->rank()];
    Cost next_cost = never;
    for (const Word& state : lessons) {
        const std::uint64_t known = vocabulary_->size();
        scout.expand({&state, 1});
        if (vocabulary_->size() != known) host_->note_lesson(state);
        if (!scout.wins().empty() || scout.met_cut()) note_findings(scout);
        merged_.now.transitions += scout.transitions();
        if (team_->rank() == 0) transitions_.fetch_add(scout.transitions(), std::memory_order_relaxed);
        // Not by its targets: each rank's scout leaves out different repeats, and the ranks must agree.
        if (scout.transitions() > scout.costly().size()) next_cost = layer_.cost + 1;
        for (const Word target : scout.targets()) {
            if (team_->owner(target) == team_->rank()) own.push_back(target);
        }
        for (const Edge& edge : scout.costly()) {
            next_cost = std::min(next_cost, layer_.cost + edge.cost);
            if (team_->owner(edge.target) == team_->rank())
                costly.insert(costly.end(), {edge.target, layer_.cost + edge.cost});
        }
    }
    keep_own(0, false);
    merged_.next_cost = std::min(merged_.next_cost, next_cost);
    outboxes_[0].next_cost = std::min(outboxes_[0].next_cost, next_cost);
}

}  // namespace interleave
