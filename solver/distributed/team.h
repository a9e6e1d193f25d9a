// The ranks of one search, in lockstep: each exchange has one parcel from each rank to each.
//
// All ranks see the same exchanges, so they decide alike with no leader. A rank that hits a limit
// says so in its next parcel, and from that exchange on every member here throws LimitReached.
#pragma once
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/distributed/cluster.h"
#include "solver/search/options.h"
#include "solver/search/state_space.h"

namespace interleave {

class Team {
public:
    // The cluster must outlive the team.
    explicit Team(Cluster& cluster) : cluster_(&cluster), rank_(cluster.rank()), size_(cluster.size()) {}

    [[nodiscard]] unsigned rank() const { return rank_; }
    [[nodiscard]] unsigned size() const { return size_; }
    // To other ranks, from this one.
    [[nodiscard]] std::uint64_t bytes_sent() const { return bytes_sent_; }

    // The rank that stores and expands a state. The hash is unrelated to the visited set's, which must see no pattern.
    [[nodiscard]] unsigned owner(Word state) const {
        constexpr std::uint64_t mixer = 0xFF51AFD7ED558CCD;
        return static_cast<unsigned>((((state * mixer) >> 32) * size_) >> 32);
    }

    // Leaves the parcels empty.
    void post(std::vector<Parcel>& parcels);
    void advance() { cluster_->advance(); }
    void collect(std::vector<Parcel>& parcels);

    // Each rank's parcel, by rank.
    [[nodiscard]] std::vector<Parcel> gather(const Parcel& own);
    [[nodiscard]] std::vector<std::string> gather_text(std::string_view own);
    // If `work` throws CheckpointError on any rank, this throws the first such error on all.
    void try_together(const std::function<void()>& work);
    // Ends the lockstep, if no other rank has. Returns the reason that all ranks agree on.
    Reason give_up(Reason reason);

private:
    void post_with_status(std::vector<Parcel>& parcels, std::uint64_t status);
    void collect_statuses(std::vector<Parcel>& parcels);

    Cluster* cluster_;
    unsigned rank_;
    unsigned size_;
    bool has_posted_ = false;
    std::optional<Reason> given_up_;
    std::uint64_t bytes_sent_ = 0;
};

}  // namespace interleave
