#include "tests/random/axioms.h"

#include <algorithm>
#include <optional>

#include "tests/random/relation.h"

namespace interleave::random_levels {
namespace {

constexpr int first_value = -1;  // stands for an access, as the source of a read

bool reads(const LitmusAccess& access) {
    return access.has_result() || access.uses_lock();
}

// What an access did in one execution.
struct Deed {
    int source = first_value;
    int seen = 0;
    std::optional<int> written;
    bool is_done = false;
};

// By variable, the accesses that write it, in the order of modification.
using Orders = std::vector<std::vector<int>>;

class Graph {
public:
    Graph(const Litmus& litmus, const std::vector<Deed>& deeds, const Orders& orders)
        : read_of_(deeds.size()), write_of_(deeds.size()) {
        for (int index = 0; index < std::ssize(deeds); ++index) add_events(litmus.accesses[index], index, deeds[index]);
        for (const std::vector<int>& order : orders) {
            for (auto earlier = order.begin(); earlier != order.end(); ++earlier)
                std::for_each(earlier + 1, order.end(),
                              [&](int later) { mo_.add(write_of_[*earlier], write_of_[later]); });
        }
        for (int index = 0; index < std::ssize(deeds); ++index) {
            if (reads(litmus.accesses[index]))
                add_read(index, deeds[index].source, orders[litmus.accesses[index].variable]);
        }
    }

    [[nodiscard]] bool is_consistent() const {
        const Relation release_sequence = writes_ | (writes_ * (rf_ * rmw_).transitive());
        const Relation sw = (releases_ | (fences_ * po_)) * release_sequence * rf_ * (acquires_ | (po_ * fences_));
        const Relation hb = (po_ | sw).transitive();
        const Relation eco = (rf_ | mo_ | rb_).transitive();
        const Relation psc = fences_ * (hb | (hb * eco * hb)) * fences_;
        return hb.is_irreflexive() && (hb * eco).is_irreflexive() && psc.is_acyclic() &&
               between_accesses(po_ | rf_ | psc).is_acyclic();
    }

private:
    struct Event {
        int thread = 0;
        int access = 0;
    };

    void add_events(const LitmusAccess& access, int index, const Deed& deed) {
        const auto add = [&](Relation& sort) {
            const auto event = static_cast<int>(events_.size());
            for (int earlier = 0; earlier < event; ++earlier) {
                if (events_[earlier].thread == access.thread) po_.add(earlier, event);
            }
            events_.push_back({access.thread, index});
            sort.add(event, event);
            return event;
        };
        const bool synchronises = access.is_volatile || access.is_interlocked() || access.uses_lock();
        Relation relaxed;
        if (access.kind == LitmusAccess::Kind::fence || access.is_interlocked()) add(fences_);
        if (reads(access)) read_of_[index] = add(synchronises ? acquires_ : relaxed);
        if (deed.written) {
            write_of_[index] = add(synchronises ? releases_ : relaxed);
            writes_.add(write_of_[index], write_of_[index]);
            if (reads(access)) rmw_.add(read_of_[index], write_of_[index]);
        }
        if (access.is_interlocked()) add(fences_);
    }

    void add_read(int index, int source, const std::vector<int>& order) {
        if (source != first_value) rf_.add(write_of_[source], read_of_[index]);
        const auto later = source == first_value ? order.begin() : std::ranges::find(order, source) + 1;
        std::for_each(later, order.end(), [&](int write) { rb_.add(read_of_[index], write_of_[write]); });
    }

    // An Interlocked call counts as one event.
    [[nodiscard]] Relation between_accesses(const Relation& relation) const {
        Relation whole;
        for (int from = 0; from < std::ssize(events_); ++from) {
            for (int to = 0; to < std::ssize(events_); ++to) {
                if (relation.has(from, to) && events_[from].access != events_[to].access)
                    whole.add(events_[from].access, events_[to].access);
            }
        }
        return whole;
    }

    std::vector<Event> events_;
    std::vector<int> read_of_;
    std::vector<int> write_of_;
    Relation po_, rf_, mo_, rb_, rmw_;
    Relation writes_, releases_, acquires_, fences_;  // sets, as identities
};

class Executions {
public:
    explicit Executions(const Litmus& litmus)
        : litmus_(litmus), accesses_(litmus.accesses), deeds_(accesses_.size()), orders_(litmus.variables + 1) {}

    std::set<std::string> outcomes() && {
        choose_sources(0);
        return std::move(outcomes_);
    }

private:
    void choose_sources(int index) {
        if (index == std::ssize(accesses_)) {
            if (work_out_values()) choose_orders(0);
            return;
        }
        const int end = reads(accesses_[index]) ? static_cast<int>(accesses_.size()) : 0;
        for (int source = first_value; source < end; ++source) {
            if (!may_read_from(index, source)) continue;
            deeds_[index].source = source;
            choose_sources(index + 1);
        }
    }

    [[nodiscard]] bool may_read_from(int index, int source) const {
        using enum LitmusAccess::Kind;
        const LitmusAccess& reader = accesses_[index];
        if (source == first_value) return reader.kind != exit;
        const LitmusAccess& writer = accesses_[source];
        if (reader.kind == exit) return writer.kind == enter && writer.thread == reader.thread;
        if (reader.kind == enter) return writer.kind == exit;
        return source != index && writer.variable == reader.variable && writer.kind != read && writer.kind != fence;
    }

    // False if a read has no write to take its value from, as in a cycle of program order and reads-from.
    bool work_out_values() {
        for (Deed& deed : deeds_) deed = {deed.source};
        for (bool goes_on = true; goes_on;) {
            goes_on = false;
            for (int index = 0; index < std::ssize(deeds_); ++index) goes_on = try_to_do(index) || goes_on;
        }
        return std::ranges::all_of(deeds_, &Deed::is_done);
    }

    bool try_to_do(int index) {
        using enum LitmusAccess::Kind;
        const LitmusAccess& access = accesses_[index];
        Deed& deed = deeds_[index];
        const std::optional<int> seen = deed.source == first_value ? 0 : deeds_[deed.source].written;
        const bool waits = index > 0 && accesses_[index - 1].thread == access.thread && !deeds_[index - 1].is_done;
        if (deed.is_done || waits || !seen) return false;
        deed.seen = *seen;
        const bool is_skipped = access.guard >= 0 && deeds_[access.guard].seen == 0;
        const bool fails = access.kind == compare_exchange && *seen != access.comparand;
        if (access.kind != read && access.kind != fence && !is_skipped && !fails)
            deed.written = access.value + (access.kind == add ? *seen : 0);
        deed.is_done = true;
        return true;
    }

    // A write that also reads goes just after its source, which is the axiom of atomicity.
    void choose_orders(int variable) {
        if (variable == std::ssize(orders_)) {
            const std::string line = outcome();
            if (!outcomes_.contains(line) && Graph(litmus_, deeds_, orders_).is_consistent()) outcomes_.insert(line);
            return;
        }
        std::vector<int>& order = orders_[variable];
        bool is_whole = true;
        for (int index = 0; index < std::ssize(deeds_); ++index) {
            if (!deeds_[index].written || accesses_[index].variable != variable || std::ranges::count(order, index) > 0)
                continue;
            is_whole = false;
            if (reads(accesses_[index]) && deeds_[index].source != (order.empty() ? first_value : order.back()))
                continue;
            order.push_back(index);
            choose_orders(variable);
            order.pop_back();
        }
        if (is_whole) choose_orders(variable + 1);
    }

    [[nodiscard]] std::string outcome() const {
        std::string line;
        for (std::size_t index = 0; index < deeds_.size(); ++index) {
            if (accesses_[index].has_result()) line += std::to_string(deeds_[index].seen) + ' ';
        }
        for (int variable = 0; variable < litmus_.variables; ++variable)
            line +=
                std::to_string(orders_[variable].empty() ? 0 : deeds_[orders_[variable].back()].written.value_or(0)) +
                ' ';
        return line;
    }

    const Litmus& litmus_;
    const std::vector<LitmusAccess>& accesses_;
    std::vector<Deed> deeds_;
    Orders orders_;
    std::set<std::string> outcomes_;
};

}  // namespace

std::set<std::string> outcomes_by_axioms(const Litmus& litmus) {
    return Executions(litmus).outcomes();
}

}  // namespace interleave::random_levels
