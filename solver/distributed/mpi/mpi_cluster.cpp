// A cluster over MPI. It is a module of its own, so that only a distributed search pays for loading MPI.
//
// MPI's default on any error, a lost rank included, is to end the whole job, which is what we want.
#include <mpi.h>

#include <cstdlib>

#include "solver/distributed/cluster.h"

namespace interleave {
namespace {

class MpiCluster final : public Cluster {
public:
    MpiCluster() {
        int provided = 0;
        MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
        MPI_Comm_size(MPI_COMM_WORLD, &size_);
        MPI_Comm host = MPI_COMM_NULL;
        MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
        MPI_Comm_size(host, &ranks_on_host_);
        MPI_Comm_free(&host);
        outgoing_.resize(size_);
        incoming_.resize(size_);
    }
    MpiCluster(const MpiCluster&) = delete;
    MpiCluster& operator=(const MpiCluster&) = delete;
    ~MpiCluster() override { MPI_Finalize(); }

    [[nodiscard]] unsigned rank() const override { return rank_; }
    [[nodiscard]] unsigned size() const override { return size_; }
    [[nodiscard]] unsigned ranks_on_host() const override { return ranks_on_host_; }

    void post(std::vector<Parcel>& parcels) override {
        outgoing_.swap(parcels);
        incoming_[rank_].swap(outgoing_[rank_]);
        // Each rank starts with its neighbour, so that they don't all send to rank 0 first.
        for (int distance = 1; distance < size_; ++distance) {
            const int peer = (rank_ + distance) % size_;
            MPI_Isend(outgoing_[peer].data(), static_cast<int>(outgoing_[peer].size()), MPI_UINT64_T, peer, 0,
                      MPI_COMM_WORLD, &transfers_.emplace_back());
            unheard_.push_back(peer);
        }
    }

    void advance() override {
        std::erase_if(unheard_, [this](int peer) { return begin_to_receive(peer); });
        int is_done = 0;
        if (!unheard_.empty() || transfers_.empty()) return;
        MPI_Testall(static_cast<int>(transfers_.size()), transfers_.data(), &is_done, MPI_STATUSES_IGNORE);
        if (is_done != 0) transfers_.clear();
    }

    void collect(std::vector<Parcel>& parcels) override {
        while (!transfers_.empty()) advance();
        incoming_.swap(parcels);
    }

    [[noreturn]] void abort(int exit_code) override {
        MPI_Abort(MPI_COMM_WORLD, exit_code);
        std::_Exit(exit_code);
    }

private:
    bool begin_to_receive(int peer) {
        int has_come = 0;
        MPI_Message message = MPI_MESSAGE_NULL;
        MPI_Status status;
        MPI_Improbe(peer, 0, MPI_COMM_WORLD, &has_come, &message, &status);
        if (has_come == 0) return false;
        int count = 0;
        MPI_Get_count(&status, MPI_UINT64_T, &count);
        incoming_[peer].resize(count);
        MPI_Imrecv(incoming_[peer].data(), count, MPI_UINT64_T, &message, &transfers_.emplace_back());
        return true;
    }

    int rank_ = 0;
    int size_ = 1;
    int ranks_on_host_ = 1;
    std::vector<Parcel> outgoing_;
    std::vector<Parcel> incoming_;
    std::vector<int> unheard_;
    std::vector<MPI_Request> transfers_;
};

}  // namespace
}  // namespace interleave

// The caller owns the cluster.
extern "C" interleave::Cluster* interleave_join_mpi_cluster() {
    return new interleave::MpiCluster();
}
