// A relation between at most 64 events.
#pragma once
#include <array>
#include <bit>
#include <cstdint>

namespace interleave::random_levels {

class Relation {
public:
    void add(int from, int to) { rows_.at(from) |= std::uint64_t{1} << to; }
    [[nodiscard]] bool has(int from, int to) const { return ((rows_.at(from) >> to) & 1) != 0; }

    [[nodiscard]] Relation operator|(Relation other) const {
        for (int from = 0; from < size; ++from) other.rows_[from] |= rows_[from];
        return other;
    }
    // This, and then the other.
    [[nodiscard]] Relation operator*(const Relation& other) const {
        Relation both;
        for (int from = 0; from < size; ++from) {
            for (std::uint64_t rest = rows_[from]; rest != 0; rest &= rest - 1)
                both.rows_[from] |= other.rows_[std::countr_zero(rest)];
        }
        return both;
    }
    [[nodiscard]] Relation transitive() const {
        Relation closure = *this;
        for (int middle = 0; middle < size; ++middle) {
            for (int from = 0; from < size && closure.rows_[middle] != 0; ++from) {
                if (closure.has(from, middle)) closure.rows_[from] |= closure.rows_[middle];
            }
        }
        return closure;
    }
    [[nodiscard]] bool is_irreflexive() const {
        for (int event = 0; event < size; ++event) {
            if (has(event, event)) return false;
        }
        return true;
    }
    [[nodiscard]] bool is_acyclic() const { return transitive().is_irreflexive(); }

private:
    static constexpr int size = 64;
    std::array<std::uint64_t, size> rows_{};
};

}  // namespace interleave::random_levels
