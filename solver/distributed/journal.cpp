// Saves and restores a run, with all ranks in step.
#include "solver/distributed/journal.h"

#include <algorithm>
#include <utility>

#include "solver/distributed/flat.h"

namespace interleave {
namespace {

constexpr std::uint64_t passes_per_search = 2;

std::uint64_t checksum_of_words(const Parcel& words) {
    Checksum checksum;
    checksum.add(words);
    return checksum.value();
}

// Limits, workers and ranks are no part of it, so they may change from run to run.
std::vector<IdentityPart> identity_of(const Machine& machine, const SolveOptions& options, std::uint64_t build) {
    const Rules& rules = machine.rules();
    Parcel constants;
    for (const Constant& constant : machine.program().constants) constants.push_back(constant.value);
    Parcel goals;
    for (const WinKind kind : kinds_in(rules.goals)) goals.push_back(static_cast<std::uint64_t>(kind));
    return {{"level", checksum_of(machine.program().source.text())},
            {"value of a constant (-D)", checksum_of_words(constants)},
            {"--goal", checksum_of_words(goals)},
            {"--memory", static_cast<std::uint64_t>(rules.memory)},
            {"--allow",
             (rules.allow_reorder ? 1U : 0U) + (rules.allow_spurious_wakeup ? 2U : 0U) + (rules.allow_hoist ? 4U : 0U)},
            {"--capacity", static_cast<std::uint64_t>(rules.capacity)},
            {"--reduce", static_cast<std::uint64_t>(options.reduce)},
            {"--minimize", static_cast<std::uint64_t>(options.minimize)},
            {"build of the program", build}};
}

}  // namespace

Journal::Journal(const Machine& machine, const SolveOptions& options, CheckpointOptions checkpoint, Team& team,
                 Budget& budget)
    : options_(std::move(checkpoint)),
      team_(&team),
      folder_(options_.folder, identity_of(machine, options, options_.build)),
      charge_(budget) {
    team.try_together([&] {
        if (team.rank() == 0) folder_.claim();
    });
    team.try_together([&] { read_saved(); });
    const std::vector<Parcel> seen = team.gather({generation_});
    if (std::ranges::count(seen, seen.front()) != std::ssize(seen)) {
        throw CheckpointError("the ranks don't all see the same files in " + folder_.path());
    }
}

void Journal::read_saved() {
    std::optional<Manifest> manifest = folder_.read_manifest();
    if (!manifest) return;
    generation_ = manifest->generation;
    Saved& saved = saved_.emplace(Saved{.manifest = std::move(*manifest)});
    Parcel words = std::move(saved.manifest.summary);
    saved.pass = pop_record<std::uint64_t>(words);
    saved.summary = pop_record<SharedBreadthFirst::Summary>(words);
    pop_list(words, saved.lessons);
    while (!words.empty()) {
        const auto pass = pop_record<std::uint64_t>(words);
        outcomes_[pass] = pop_record<PassOutcome>(words);
    }
}

void Journal::begin_search(StateSpace& space) {
    lessons_.clear();
    charge_.clear();
    const std::uint64_t search = searches_++;
    if (!saved_ || saved_->pass / passes_per_search != search) return;
    Scout scout(space);
    for (const Word& state : std::exchange(saved_->lessons, {})) {
        scout.expand({&state, 1});
        note_lesson(state);
    }
}

std::optional<PassOutcome> Journal::begin_pass(KeepLayers keep) {
    pass_ = ((searches_ - 1) * passes_per_search) + (keep == KeepLayers::always ? 1 : 0);
    const auto outcome = outcomes_.find(pass_);
    return outcome == outcomes_.end() ? std::nullopt : std::optional(outcome->second);
}

// A second pass is there for its layers, so its outcome alone is of no use.
void Journal::finish_pass(const PassOutcome& outcome) {
    if (pass_ % passes_per_search == 0) outcomes_[pass_] = outcome;
}

void Journal::note_lesson(Word state) {
    charge_.add(2 * sizeof(Word));
    lessons_.push_back(state);
}

bool Journal::is_due() const {
    return !is_behind() &&
           std::chrono::duration<double>(std::chrono::steady_clock::now() - last_save_).count() >= options_.interval;
}

void Journal::write(SharedBreadthFirst& search) {
    const SharedBreadthFirst::Summary summary = search.summary();
    Manifest manifest{.generation = ++generation_};
    std::uint64_t checksum = 0;
    team_->try_together([&] {
        checksum = folder_.write_part(generation_, team_->rank(), [&](WordWriter& out) { search.write_share(out); });
    });
    for (const Parcel& parcel : team_->gather({checksum})) manifest.part_checksums.push_back(parcel.front());
    team_->try_together([&] {
        if (team_->rank() != 0) return;
        for (const auto& [pass, outcome] : outcomes_) {
            push_record(manifest.summary, outcome);
            push_record(manifest.summary, pass);
        }
        push_list(manifest.summary, lessons_);
        push_record(manifest.summary, summary);
        push_record(manifest.summary, pass_);
        folder_.commit(manifest);
    });
    tell(options_.on_note, "saved " + std::to_string(summary.merged.now.states) + " states in " + folder_.path());
}

void Journal::save(SharedBreadthFirst& search) {
    if (is_behind()) return;
    const auto tidy = [&] {
        team_->try_together([&] {
            if (team_->rank() == 0) folder_.tidy();
        });
    };
    const auto attempt = [&](const std::function<void()>& step) {
        try {
            step();
        } catch (const CheckpointError& error) {
            tell(options_.on_failed_save, std::string(error.what()) + "; any earlier checkpoint is kept");
        }
    };
    attempt([&] {
        tidy();
        write(search);
    });
    attempt(tidy);
    last_save_ = std::chrono::steady_clock::now();
}

bool Journal::restore(SharedBreadthFirst& search) {
    if (!saved_ || saved_->pass != pass_) return false;
    const Saved saved = std::move(*saved_);
    saved_.reset();
    const std::size_t parts = saved.manifest.part_checksums.size();
    search.restore_summary(saved.summary);
    team_->try_together([&] {
        for (std::size_t part = 0; part < parts; ++part) {
            if (parts == team_->size() && part != team_->rank()) continue;
            WordReader reader = folder_.read_part(saved.manifest, part);
            search.read_share(reader);
        }
    });
    tell(options_.on_note,
         "going on from " + std::to_string(saved.summary.merged.now.states) + " states in " + folder_.path());
    last_save_ = std::chrono::steady_clock::now();
    return true;
}

void Journal::clear() {
    try {
        if (team_->rank() == 0) folder_.clear();
    } catch (const CheckpointError& error) {
        tell(options_.on_failed_save, error.what());
    }
}

void Journal::tell(const std::function<void(const std::string&)>& listener, const std::string& text) const {
    if (listener && team_->rank() == 0) listener(text);
}

}  // namespace interleave
