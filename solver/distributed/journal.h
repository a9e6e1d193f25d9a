// How far a run has come, kept in a checkpoint folder.
//
// Solving a level takes a few searches, each of one or two passes, always in the same order. So a pass
// is known by its number, and a checkpoint is the outcomes of the passes before it and the state of one.
#pragma once
#include <chrono>
#include <map>
#include <optional>

#include "solver/checkpoint/checkpoint_folder.h"
#include "solver/distributed/shared_breadth_first.h"
#include "solver/distributed/shared_solve.h"

namespace interleave {

// A finished pass, with no paths or layers.
struct PassOutcome {
    Report report;
    std::uint64_t has_outgrown = 0;  // it threw WordOutgrown
};

// All ranks make the same calls. Members throw CheckpointError, the same on all ranks.
class Journal {
public:
    Journal(const Machine& machine, const SolveOptions& options, CheckpointOptions checkpoint, Team& team,
            Budget& budget);

    // A saved search gets its vocabulary back.
    void begin_search(StateSpace& space);
    // The outcome, if an earlier run finished this pass.
    [[nodiscard]] std::optional<PassOutcome> begin_pass(KeepLayers keep);
    void finish_pass(const PassOutcome& outcome);

    void note_lesson(Word state);
    [[nodiscard]] bool is_due() const;
    // A save that fails is reported, and the search goes on.
    void save(SharedBreadthFirst& search);
    bool restore(SharedBreadthFirst& search);
    void clear();

private:
    struct Saved {
        Manifest manifest;
        std::uint64_t pass = 0;
        SharedBreadthFirst::Summary summary;
        Parcel lessons;
    };

    void read_saved();
    void write(SharedBreadthFirst& search);
    // The folder holds a later pass than this one.
    [[nodiscard]] bool is_behind() const { return saved_ && pass_ < saved_->pass; }
    void tell(const std::function<void(const std::string&)>& listener, const std::string& text) const;

    CheckpointOptions options_;
    Team* team_;
    CheckpointFolder folder_;
    Charge charge_;
    std::optional<Saved> saved_;
    std::map<std::uint64_t, PassOutcome> outcomes_;
    Parcel lessons_;
    std::uint64_t searches_ = 0;
    std::uint64_t pass_ = 0;
    std::uint64_t generation_ = 0;
    std::chrono::steady_clock::time_point last_save_ = std::chrono::steady_clock::now();
};

}  // namespace interleave
