// Ends each parcel with its sender's status: 0, or 1 more than its reason for giving up.
#include "solver/distributed/team.h"

#include <algorithm>

#include "solver/checkpoint/word_file.h"
#include "solver/search/budget.h"

namespace interleave {

void Team::post_with_status(std::vector<Parcel>& parcels, std::uint64_t status) {
    for (unsigned rank = 0; rank < size_; ++rank) {
        parcels[rank].push_back(status);
        if (rank != rank_) bytes_sent_ += parcels[rank].size() * sizeof(Word);
    }
    cluster_->post(parcels);
    has_posted_ = true;
    for (Parcel& parcel : parcels) parcel.clear();
}

void Team::collect_statuses(std::vector<Parcel>& parcels) {
    parcels.resize(size_);
    cluster_->collect(parcels);
    has_posted_ = false;
    for (Parcel& parcel : parcels) {
        if (parcel.back() != 0 && !given_up_) given_up_ = static_cast<Reason>(parcel.back() - 1);
        parcel.pop_back();
    }
}

void Team::post(std::vector<Parcel>& parcels) {
    if (given_up_) throw LimitReached(*given_up_);
    post_with_status(parcels, 0);
}

void Team::collect(std::vector<Parcel>& parcels) {
    collect_statuses(parcels);
    if (given_up_) throw LimitReached(*given_up_);
}

std::vector<Parcel> Team::gather(const Parcel& own) {
    std::vector<Parcel> parcels(size_, own);
    post(parcels);
    collect(parcels);
    return parcels;
}

std::vector<std::string> Team::gather_text(std::string_view own) {
    Parcel packed(1 + ((own.size() + sizeof(Word) - 1) / sizeof(Word)), 0);
    packed.back() = own.size();
    std::ranges::copy(own, reinterpret_cast<char*>(packed.data()));
    std::vector<std::string> texts;
    for (const Parcel& parcel : gather(packed)) {
        texts.emplace_back(reinterpret_cast<const char*>(parcel.data()), parcel.back());
    }
    return texts;
}

void Team::try_together(const std::function<void()>& work) {
    std::string fault;
    try {
        work();
    } catch (const CheckpointError& error) {
        fault = error.what();
    }
    for (const std::string& text : gather_text(fault)) {
        if (!text.empty()) throw CheckpointError(text);
    }
}

Reason Team::give_up(Reason reason) {
    std::vector<Parcel> parcels(size_);
    if (has_posted_) collect_statuses(parcels);
    if (!given_up_) {
        parcels.assign(size_, {});
        post_with_status(parcels, static_cast<std::uint64_t>(reason) + 1);
        collect_statuses(parcels);
    }
    return given_up_.value_or(reason);
}

}  // namespace interleave
