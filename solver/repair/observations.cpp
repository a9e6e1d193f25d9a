// The one place where the judge looks inside the machine's states.
#include "solver/repair/observations.h"

#include <charconv>
#include <map>

#include "solver/analysis/coverage.h"
#include "solver/repair/numbering.h"
#include "src/describe/describe.h"
#include "src/io/terminal_text.h"
#include "src/language/value_text.h"

namespace interleave::repair {
namespace {

std::optional<Cell::Kind> cell_kind_of(Type type) {
    if (!type.is(TypeKind::object)) return Cell::Kind::variable;
    switch (type.object()) {
        case ObjectKind::queue:
        case ObjectKind::stack:
        case ObjectKind::concurrent_queue: return Cell::Kind::collection;
        case ObjectKind::semaphore:
        case ObjectKind::manual_reset_event:
        case ObjectKind::auto_reset_event:
        case ObjectKind::countdown_event: return Cell::Kind::signal;
        default: return std::nullopt;
    }
}

class CellReader {
public:
    explicit CellReader(const Machine& machine) : machine_(&machine) {
        const std::vector<Global>& globals = machine.program().globals;
        for (int global = 0; global < std::ssize(globals); ++global) {
            const Type type = globals[global].type.element();
            const std::optional<Cell::Kind> kind = cell_kind_of(type);
            const bool can_tear = type.kind() == TypeKind::structure || has_two_halves(type.kind());
            for (int index = 0; kind && index < globals[global].type.length(); ++index) {
                elements_.push_back({global, index});
                cells_.push_back(
                    {*kind, globals[global].name, machine.code().layout.name_of(elements_.back()), can_tear});
            }
        }
    }

    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }

    // Equal for two states if all their readings are, and much cheaper than those.
    [[nodiscard]] std::vector<Value> key_of(const State& state) const {
        std::vector<Value> key(state.words.begin(), state.words.end());
        for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
            if (cells_[cell].kind == Cell::Kind::variable) continue;
            const ObjectState& object = object_in(state, cell);
            key.push_back(object.count);
            key.insert(key.end(), object.items.begin(), object.items.end());
        }
        return key;
    }

    [[nodiscard]] Reading read(const State& state, std::size_t cell) const {
        const Type type = machine_->program().globals[elements_[cell].global].type.element();
        if (cells_[cell].kind == Cell::Kind::variable) {
            Reading reading{element_text(*machine_, state, elements_[cell])};
            if (type.kind() == TypeKind::byte || type.kind() == TypeKind::int32 || type.kind() == TypeKind::int64)
                std::from_chars(reading.text.data(), reading.text.data() + reading.text.size(),
                                reading.number.emplace());
            return reading;
        }
        const ObjectState& object = object_in(state, cell);
        Reading reading{counted(object.count, "item"), object.count};
        if (!object.items.empty()) {
            const auto item = std::span(object.items).last(scalar_count(machine_->program(), type.item_type()));
            reading.newest_item = value_text(machine_->program(), type.item_type(), item);
        }
        return reading;
    }

private:
    [[nodiscard]] const ObjectState& object_in(const State& state, std::size_t cell) const {
        return state.objects[machine_->code().layout.base(elements_[cell].global) + elements_[cell].index];
    }

    const Machine* machine_;
    std::vector<Cell> cells_;
    std::vector<Element> elements_;
};

Pose pose_in(const Machine& machine, const State& state, ThreadId thread) {
    const ThreadState& own = state.threads[thread];
    return {active_statement(machine, state, thread), own.pc == ThreadState::ended, !own.cache.empty()};
}

}  // namespace

Observations::Observations(const LevelGraph& level, Budget& budget)
    : charge_(budget), threads_(level.machine().thread_count()) {
    constexpr std::size_t bytes_of_an_entry = 96;
    const Machine& machine = level.machine();
    const CellReader reader(machine);
    cells_ = reader.cells();
    charge_.add(level.graph().size() * (threads_ + 1) * sizeof(std::uint32_t));
    Charge keys_charge(budget);
    std::map<std::vector<Value>, SnapshotId> known;
    Numbering readings(readings_);
    Numbering poses(poses_);
    for (StateIndex index = 0; index < level.graph().size(); ++index) {
        poll_now_and_then(budget, index);
        const State state = level.state(index);
        for (const ThreadId thread : machine.threads())
            pose_of_.push_back(poses.number_of(pose_in(machine, state, thread)));
        const auto [entry, is_new] = known.try_emplace(reader.key_of(state), static_cast<SnapshotId>(known.size()));
        snapshot_of_.push_back(entry->second);
        if (!is_new) continue;
        budget.poll();
        keys_charge.add(bytes_of_an_entry + (entry->first.size() * sizeof(Value)));
        charge_.add(cells_.size() * sizeof(std::uint32_t));
        for (std::size_t cell = 0; cell < cells_.size(); ++cell)
            snapshots_.push_back(readings.number_of(reader.read(state, cell)));
    }
}

}  // namespace interleave::repair
