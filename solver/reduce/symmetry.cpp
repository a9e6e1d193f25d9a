#include "solver/reduce/symmetry.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "src/code/code.h"
#include "src/language/catalog.h"
#include "src/machine/memory_system.h"

namespace interleave {
namespace {

// Puts each group's threads in the order of their own states, and then of their roles in objects.
class ThreadSorter {
public:
    explicit ThreadSorter(LevelSpace& space)
        : parts_(&space.parts()),
          layout_(&space.machine().code().layout),
          packer_(space.packing()),
          charge_(space.budget()),
          groups_(alike_threads(space.machine())),
          roles_(space.machine().thread_count()),
          renamed_(roles_.size()) {
        std::ranges::copy(space.machine().threads(), renamed_.begin());
        for (const ObjectId id : ids_below<ObjectId>(static_cast<int>(layout_->objects().size()))) {
            if (facts_of(layout_->objects()[id].kind).names_threads) objects_.push_back({.id = id});
        }
    }

    void catch_up() { packer_.catch_up(); }

    [[nodiscard]] Word sorted(Word state) {
        if (!objects_.empty()) find_roles(state);
        bool has_moved = false;
        for (const std::vector<ThreadId>& group : groups_) {
            order_.clear();
            for (const ThreadId thread : group) order_.emplace_back(packer_.get(state, thread), roles_[thread], thread);
            std::ranges::sort(order_);
            for (std::size_t place = 0; place < group.size(); ++place) {
                const auto [id, role, thread] = order_[place];
                renamed_[thread] = group[place];
                if (thread == group[place]) continue;
                has_moved = true;
                state = packer_.with(state, group[place], id);
            }
        }
        if (!has_moved) return state;
        for (Object& object : objects_) {
            Cast& cast = object.casts[object.current];
            if (!cast.roles.empty()) state = packer_.with(state, parts_->field_of(object.id), recast(object, cast));
        }
        return state;
    }

private:
    // The threads that one state of an object names.
    struct Cast {
        bool is_known = false;
        std::vector<std::pair<ThreadId, std::uint64_t>> roles;
        std::map<std::vector<ThreadId>, PartId> renamings;
    };

    struct Object {
        ObjectId id{};
        PartId current = 0;
        std::vector<Cast> casts;  // by part
    };

    static constexpr std::size_t bytes_per_entry = 256;

    // Roles are hashed. If two collide, some like states stay apart, which is safe.
    void find_roles(Word state) {
        std::ranges::fill(roles_, 0);
        for (Object& object : objects_) {
            object.current = packer_.get(state, parts_->field_of(object.id));
            if (object.current >= object.casts.size()) {
                charge_.add((object.current + 1 - object.casts.size()) * bytes_per_entry);
                object.casts.resize(object.current + 1);
            }
            Cast& cast = object.casts[object.current];
            if (!cast.is_known) learn_cast(object, cast);
            for (const auto& [thread, role] : cast.roles) roles_[thread] += role;
        }
    }

    void learn_cast(const Object& object, Cast& cast) {
        parts_->read(object.id, object.current, value_);
        ObjectState::for_each_thread(value_, [&](ThreadId thread, std::uint64_t role) {
            constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
            const std::uint64_t mixed = ((static_cast<std::uint64_t>(object.id) << 32) + role + 1) * golden_ratio;
            cast.roles.emplace_back(thread, (mixed ^ (mixed >> 29)) * golden_ratio);
        });
        cast.is_known = true;
    }

    PartId recast(const Object& object, Cast& cast) {
        names_.clear();
        for (const auto& [thread, role] : cast.roles) names_.push_back(renamed_[thread]);
        if (const auto known = cast.renamings.find(names_); known != cast.renamings.end()) return known->second;

        parts_->read(object.id, object.current, value_);
        value_.rename_threads(renamed_);
        charge_.add(bytes_per_entry);
        return cast.renamings.emplace(names_, parts_->id_of(object.id, value_, writer_)).first->second;
    }

    Parts* parts_;
    const Layout* layout_;
    Packer packer_;
    Charge charge_;
    ThreadGroups groups_;
    std::vector<Object> objects_;
    std::vector<std::uint64_t> roles_;  // by thread
    std::vector<ThreadId> renamed_;
    std::vector<std::tuple<PartId, std::uint64_t, ThreadId>> order_;
    std::vector<ThreadId> names_;
    ObjectState value_;
    PartWriter writer_;
};

class SymmetricExpander final : public Expander {
public:
    explicit SymmetricExpander(LevelSpace& space) : inner_(space.expander()), sorter_(space) {}

    WinCode edges(Word state, std::vector<Edge>& edges) override {
        const WinCode win = inner_->edges(state, edges);
        sorter_.catch_up();
        for (Edge& edge : edges) {
            if (edge.kind == EdgeKind::next) edge.target = sorter_.sorted(edge.target);
        }
        return win;
    }

    void expand(std::span<const Word> states, Batch& batch) override {
        inner_->expand(states, batch);
        sorter_.catch_up();
        for (Word& target : std::span(batch.targets).first(batch.target_count)) target = sorter_.sorted(target);
    }

private:
    std::unique_ptr<Expander> inner_;
    ThreadSorter sorter_;
};

}  // namespace

ThreadGroups alike_threads(const Machine& machine) {
    if (machine.memory_system().keeps_histories()) return {};
    ThreadGroups groups(machine.program().bodies.size());
    for (const ThreadId thread : machine.threads()) groups[machine.program().threads[thread].body].push_back(thread);
    std::erase_if(groups, [](const std::vector<ThreadId>& group) { return group.size() < 2; });
    return groups;
}

Word SymmetricSpace::first() {
    ThreadSorter sorter(*inner_);
    sorter.catch_up();
    return sorter.sorted(inner_->first());
}

std::unique_ptr<Expander> SymmetricSpace::expander() {
    return std::make_unique<SymmetricExpander>(*inner_);
}

}  // namespace interleave
