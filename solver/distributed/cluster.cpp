// The cluster of one.
#include "solver/distributed/cluster.h"

#include <cstdlib>

namespace interleave {
namespace {

class LoneCluster final : public Cluster {
public:
    [[nodiscard]] unsigned rank() const override { return 0; }
    [[nodiscard]] unsigned size() const override { return 1; }
    [[nodiscard]] unsigned ranks_on_host() const override { return 1; }
    void post(std::vector<Parcel>& parcels) override { posted_.swap(parcels.front()); }
    void advance() override {}
    void collect(std::vector<Parcel>& parcels) override { posted_.swap(parcels.front()); }
    [[noreturn]] void abort(int exit_code) override { std::_Exit(exit_code); }

private:
    Parcel posted_;
};

}  // namespace

std::unique_ptr<Cluster> lone_cluster() {
    return std::make_unique<LoneCluster>();
}

}  // namespace interleave
