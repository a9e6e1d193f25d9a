#include "src/runtime/guesses.h"

#include <algorithm>

namespace interleave::runtime {

Use Guesses::use_of(Site site, bool writes) {
    std::atomic<Use>& use = uses_[static_cast<std::size_t>(site)];
    Use known = use.load(std::memory_order_relaxed);
    if (known != Use::unseen) return known;
    const Use guess = writes ? Use::orderly : Use::constant;
    return use.compare_exchange_strong(known, guess) ? guess : known;
}

Need Guesses::need_of(Site site, Whereabouts thread) const {
    const Readers& readers = readers_[static_cast<std::size_t>(site)];
    if (readers.keepers == Keepers::all) return Need::all;
    if (readers.keepers == Keepers::parents_too && is_known_to_start(thread)) return Need::all;
    Need need = Need::none;
    for (const Reader& reader : readers.known) {
        const bool is_ahead = thread.function == reader.last.function && thread.pc <= reader.last.pc;
        const bool may_be_ahead = thread.function == image::FunctionId::none &&
                                  (reader.need != Need::to_write || readers.keepers != Keepers::readers);
        if (is_ahead || may_be_ahead) need = need | reader.need;
    }
    return need;
}

bool Guesses::is_kept_for_children(Site site) const {
    return readers_[static_cast<std::size_t>(site)].keepers == Keepers::parents_too;
}

bool Guesses::is_known_to_start(Whereabouts thread) const {
    if (thread.function == image::FunctionId::none) return true;
    const auto last = last_starts_.find(thread.function);
    return last != last_starts_.end() && thread.pc <= last->second;
}

void Guesses::note_use(Site site, Use use) {
    const std::scoped_lock lock(mutex_);
    new_uses_.emplace(site, use);
}

void Guesses::note_need(Site site, Whereabouts last, Need need) {
    const std::scoped_lock lock(mutex_);
    new_needs_.emplace(site, Reader{last, need});
}

void Guesses::note_start(Whereabouts last) {
    const std::scoped_lock lock(mutex_);
    new_starts_.insert(last);
}

void Guesses::note_contest(std::uint32_t completion) {
    const std::scoped_lock lock(mutex_);
    new_contests_.insert(completion);
}

bool Guesses::learn() {
    const bool has_news = !new_uses_.empty() || !new_needs_.empty() || !new_starts_.empty() || !new_contests_.empty();
    contested_.merge(new_contests_);
    new_contests_.clear();
    for (const auto& [site, use] : new_uses_) {
        std::atomic<Use>& known = uses_[static_cast<std::size_t>(site)];
        known = std::max(known.load(), use);
        has_seen_a_race_ = has_seen_a_race_ || use == Use::raced;
    }
    learn_needs();
    for (const Whereabouts& start : new_starts_)
        last_starts_[start.function] = std::max(last_starts_[start.function], start.pc);
    new_uses_.clear();
    new_needs_.clear();
    new_starts_.clear();
    return has_news;
}

void Guesses::learn_needs() {
    std::map<Site, bool> has_new_reader;
    for (const auto& [site, reader] : new_needs_) {
        std::vector<Reader>& known = readers_[static_cast<std::size_t>(site)].known;
        const bool is_new = std::ranges::none_of(known, [&needy = reader](const Reader& old) {
            return old.last.function == needy.last.function && old.last.pc >= needy.last.pc &&
                   covers(old.need, needy.need);
        });
        if (is_new) known.push_back(reader);
        has_new_reader[site] = has_new_reader[site] || is_new;
    }
    for (const auto& [site, is_mended] : has_new_reader) {
        if (is_mended || !new_starts_.empty()) continue;
        Keepers& keepers = readers_[static_cast<std::size_t>(site)].keepers;
        if (keepers != Keepers::all) keepers = static_cast<Keepers>(static_cast<int>(keepers) + 1);
    }
}

}  // namespace interleave::runtime
