// The machine is asked once for each mix of the fields that the atoms have been seen to read.
#include "solver/temporal/level_valuations.h"

#include <set>
#include <string>
#include <unordered_map>

#include "solver/level/level_space.h"
#include "src/machine/properties.h"

namespace interleave::temporal {
namespace {

class NotingMemory final : public Memory {
public:
    NotingMemory(const State& state, const Parts& parts, std::set<Field>& fields)
        : memory_(state), parts_(&parts), fields_(&fields) {}

    [[nodiscard]] std::int32_t word(Address address) override {
        fields_->insert(parts_->field_of(address));
        return memory_.word(address);
    }
    [[nodiscard]] const ObjectState& object(ObjectId id) override {
        fields_->insert(parts_->field_of(id));
        return memory_.object(id);
    }
    [[nodiscard]] const Histories& histories() override {
        fields_->insert(parts_->histories_field());
        return memory_.histories();
    }

private:
    StateMemory memory_;
    const Parts* parts_;
    std::set<Field>* fields_;
};

}  // namespace

std::vector<Valuation> valuations_in(const LevelGraph& level, const Formula& formula, Budget& budget) {
    constexpr std::size_t most_remembered_parts = 1 << 20;
    constexpr StateIndex states_between_polls = 1 << 12;
    std::set<Field> fields;
    for (const Atom& atom : formula.atoms) {
        if (atom.kind != AtomKind::condition) fields.insert(Parts::field_of(ThreadId{atom.index}));
    }
    Packer packer(level.space().packing());
    packer.catch_up();
    AtomReader reader(level.machine());
    std::unordered_map<std::u32string, Valuation> known;
    std::u32string key;
    std::vector<Valuation> valuations(level.graph().size());
    for (StateIndex index = 0; index < valuations.size(); ++index) {
        if (index % states_between_polls == 0) budget.poll();
        key.clear();
        for (const Field field : fields) key.push_back(packer.get(level.graph().words[index], field));
        if (const auto found = known.find(key); found != known.end()) {
            valuations[index] = found->second;
            continue;
        }
        budget.poll();
        const State state = level.state(index);
        NotingMemory memory(state, level.space().parts(), fields);
        valuations[index] = reader.valuation(formula, state.threads, memory);
        if (key.size() < fields.size() || known.size() * key.size() > most_remembered_parts) known.clear();
        if (key.size() == fields.size()) known.emplace(key, valuations[index]);
    }
    return valuations;
}

}  // namespace interleave::temporal
