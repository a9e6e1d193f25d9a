// The one thing that ranks need of a network: each sends a parcel to each.
#pragma once
#include <cstdint>
#include <memory>
#include <vector>

namespace interleave {

using Parcel = std::vector<std::uint64_t>;

// Used from one thread. All ranks call post() and collect() in turn, equally often.
class Cluster {
public:
    virtual ~Cluster() = default;

    [[nodiscard]] virtual unsigned rank() const = 0;
    [[nodiscard]] virtual unsigned size() const = 0;
    // Those that share this one's cores and memory, itself included.
    [[nodiscard]] virtual unsigned ranks_on_host() const = 0;

    // Starts sending one parcel to each rank, this one too, and leaves spare parcels in their place.
    virtual void post(std::vector<Parcel>& parcels) = 0;
    // Keeps the parcels moving while the caller works.
    virtual void advance() = 0;
    // Waits for each rank's parcel.
    virtual void collect(std::vector<Parcel>& parcels) = 0;
    // Ends all ranks at once.
    [[noreturn]] virtual void abort(int exit_code) = 0;
};

// A cluster of one rank, which needs no network.
[[nodiscard]] std::unique_ptr<Cluster> lone_cluster();

}  // namespace interleave
