// Gives each part of a state that changes a level, and each of its values a digit.
#pragma once
#include <deque>
#include <span>
#include <vector>

#include "solver/level/numbering.h"
#include "solver/level/part_bytes.h"
#include "solver/symbolic/forest.h"
#include "src/machine/effect.h"

namespace interleave::symbolic {

// The threads, then the words and the objects, and last the histories.
using Part = std::uint32_t;

class PartNames {
public:
    explicit PartNames(const State& state)
        : first_word_(static_cast<Part>(state.threads.size())),
          first_object_(first_word_ + static_cast<Part>(state.words.size())),
          histories_(first_object_ + static_cast<Part>(state.objects.size())) {}

    [[nodiscard]] static Part of(ThreadId thread) { return thread; }
    [[nodiscard]] Part of(Address address) const { return first_word_ + address; }
    [[nodiscard]] Part of(ObjectId object) const { return first_object_ + object; }
    [[nodiscard]] Part histories() const { return histories_; }
    [[nodiscard]] Part count() const { return histories_ + 1; }
    [[nodiscard]] std::optional<Location> location_of(Part part) const {
        if (part < first_word_ || part == histories_) return std::nullopt;
        return Location{static_cast<int>(part - first_word_)};
    }

    // Calls `visit(value)` with that part of the state.
    template <class Visit>
    auto visit(auto& state, Part part, const Visit& visit) const {
        if (part < first_word_) return visit(state.threads[part]);
        if (part < first_object_) return visit(state.words[part - first_word_]);
        return part < histories_ ? visit(state.objects[part - first_object_]) : visit(state.histories);
    }

    // Calls `visit(part, value)` for each shared part that a move writes.
    template <class Visit>
    void for_each_write(const Changes& changes, const Visit& visit) const {
        for (const auto& [address, value] : changes.words()) visit(of(address), value);
        for (const auto& [id, object] : changes.objects()) visit(of(id), object);
        if (const Histories* written = changes.histories()) visit(histories_, *written);
    }

private:
    Part first_word_;
    Part first_object_;
    Part histories_;
};

class Variables {
public:
    static constexpr Level constant = 0;

    // `order` lists the parts that change, from the bottom. The rest keep their values in `first`.
    Variables(const State& first, std::span<const Part> order, Budget& budget);

    [[nodiscard]] const PartNames& names() const { return names_; }
    [[nodiscard]] const State& first() const { return first_; }
    [[nodiscard]] Level height() const { return static_cast<Level>(parts_.size()); }
    [[nodiscard]] Level level_of(Part part) const { return levels_[part]; }
    [[nodiscard]] Part part_at(Level level) const { return parts_[level - 1]; }

    template <class Value>
    [[nodiscard]] Digit digit_of(Level level, const Value& value) {
        return numberings_[level - 1].id_of(writer_.bytes_of(value), nullptr);
    }
    [[nodiscard]] Digits digits_of(const State& state);

    // Gives one part of the state the value of a digit.
    void set(State& state, Level level, Digit digit) const;
    [[nodiscard]] State state_of(const Digits& digits) const;

private:
    State first_;
    PartNames names_;
    std::vector<Part> parts_;
    std::vector<Level> levels_;
    std::deque<Numbering> numberings_;
    PartWriter writer_;
};

// Memory in which only some variables are known.
class PartReader : public Memory {
public:
    // They must outlive it.
    explicit PartReader(const Variables& variables) : variables_(&variables), shown_(variables.first()) {}

    [[nodiscard]] std::int32_t word(Address address) final {
        return look_at(variables_->names().of(address)).words[address];
    }
    [[nodiscard]] const ObjectState& object(ObjectId id) final {
        return look_at(variables_->names().of(id)).objects[id];
    }
    [[nodiscard]] const Histories& histories() final { return look_at(variables_->names().histories()).histories; }
    [[nodiscard]] const ThreadState& thread(ThreadId id) { return look_at(PartNames::of(id)).threads[id]; }

protected:
    // Comes before each look at a variable. It throws, unless the variable is shown by then.
    virtual void read(Level level) = 0;
    void show(Level level, Digit digit) { variables_->set(shown_, level, digit); }

private:
    const State& look_at(Part part) {
        if (const Level level = variables_->level_of(part); level != Variables::constant) read(level);
        return shown_;
    }

    const Variables* variables_;
    State shown_;
};

}  // namespace interleave::symbolic
