// Sets of states as multi-valued decision diagrams, which share their nodes.
//
// A state is a digit for each level, and a path from the top level down to level 1. No path skips a level, and equal
// sets are one node.
#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "solver/search/budget.h"

namespace interleave::symbolic {

using Node = std::uint32_t;
using Level = std::uint32_t;
using Digit = std::uint32_t;
using Digits = std::vector<Digit>;  // by level; the first is not used

inline constexpr Node nothing = 0;
// Where each path ends. As a bound, on any level, it allows everything.
inline constexpr Node anything = 1;

struct Branch {
    Digit digit = 0;
    Node child = nothing;
    bool operator==(const Branch&) const = default;
};

enum class Operation : std::uint8_t {
    unite,
    intersect,
    subtract,
    learn,
    saturate,
    fire,
    image,
    shift,
    sift,
    reject,
    split
};

// What a result is remembered under.
struct Task {
    Operation operation = Operation::unite;
    std::uint32_t variant = 0;  // below 2^24
    Node first = nothing;
    Node second = nothing;
    std::uint32_t detail = 0;
};

// Whatever makes nodes throws LimitReached.
class Forest {
public:
    // The budget must outlive it.
    Forest(Level height, Budget& budget);

    [[nodiscard]] Level level(Node node) const { return nodes_[node].level; }
    // By index, since making a node may move all branches.
    [[nodiscard]] std::uint32_t width(Node node) const { return nodes_[node].width; }
    [[nodiscard]] Branch branch(Node node, std::uint32_t index) const { return branches_[nodes_[node].first + index]; }
    [[nodiscard]] Node child(Node node, Digit digit) const;
    [[nodiscard]] std::uint64_t node_count() const { return nodes_.size() - free_.size(); }

    [[nodiscard]] Node unite(Node left, Node right) { return combine(Operation::unite, left, right); }
    [[nodiscard]] Node intersect(Node left, Node right) { return combine(Operation::intersect, left, right); }
    [[nodiscard]] Node subtract(Node left, Node right) { return combine(Operation::subtract, left, right); }

    [[nodiscard]] Node only(const Digits& state);
    [[nodiscard]] Digits first_in(Node set) const;
    [[nodiscard]] bool contains(Node set, const Digits& state) const;

    // Each level has one node in the making. add() tells whether that grew.
    bool add(Level level, Digit digit, Node child);
    [[nodiscard]] Node added(Level level, Digit digit) const { return drafts_[level].children[digit]; }
    [[nodiscard]] const Digits& added_digits(Level level) const { return drafts_[level].digits; }
    [[nodiscard]] Node finish(Level level);
    void drop_drafts();

    // A result may be forgotten at any time.
    template <class Work>
    Node remembered(const Task& task, const Work& work) {
        const Memo key = memo_of(task);
        if (const Memo& memo = memos_[place_of(key)]; memo.is_for(key)) return memo.result;
        const Node result = work();
        remember(key, result);
        return result;
    }
    void forget_results();
    // One that no remembered task has.
    [[nodiscard]] std::uint32_t new_variant();

    // Once there are many nodes, frees those that no Set and no draft leads to.
    void tidy() {
        if (node_count() > crowd_) collect();
    }

private:
    friend class Set;

    struct Record {
        std::uint32_t first = 0;
        std::uint32_t width = 0;  // 0 in a free node
        Level level = 0;
        std::uint32_t holders = 0;
    };
    struct Draft {
        std::vector<Node> children;  // by digit
        Digits digits;
    };
    struct Memo {
        std::uint32_t kind = 0;
        Node first = nothing;  // no task has that
        Node second = nothing;
        std::uint32_t detail = 0;
        Node result = nothing;

        [[nodiscard]] bool is_for(const Memo& key) const {
            return first == key.first && second == key.second && kind == key.kind && detail == key.detail;
        }
    };

    [[nodiscard]] static Memo memo_of(const Task& task) {
        return {(task.variant << 8) | static_cast<std::uint32_t>(task.operation), task.first, task.second, task.detail};
    }
    [[nodiscard]] std::size_t place_of(const Memo& key) const {
        const std::uint64_t mixed = (((std::uint64_t{key.first} << 32) | key.second) * 0x9E3779B97F4A7C15) +
                                    (((std::uint64_t{key.kind} << 32) | key.detail) * 0xC2B2AE3D27D4EB4F);
        return (((mixed ^ (mixed >> 32)) * 0xD6E8FEB86659FD93) >> 32) & (memos_.size() - 1);
    }
    [[nodiscard]] std::span<const Branch> branches_of(Node node) const {
        return std::span(branches_).subspan(nodes_[node].first, nodes_[node].width);
    }

    void remember(Memo key, Node result);
    [[nodiscard]] Node combine(Operation operation, Node left, Node right);
    // Of the branches in `pending_` from `start` on, which it takes away.
    [[nodiscard]] Node make(Level level, std::size_t start);
    [[nodiscard]] Node& slot_for(Level level, std::span<const Branch> branches);
    void list_nodes(std::size_t slots);
    void collect();
    void mark(Node node, std::vector<bool>& is_live) const;
    template <class Item>
    void reserve(std::vector<Item>& items, std::size_t count);

    Budget* budget_;
    Charge charge_;
    std::vector<Record> nodes_;
    std::vector<Node> free_;
    std::vector<Branch> branches_;
    std::vector<Node> slots_;  // a hash table of the nodes
    std::vector<Memo> memos_;
    std::vector<Branch> pending_;
    std::vector<Draft> drafts_;
    std::uint64_t crowd_;
    std::uint64_t results_ = 0;
    std::uint64_t results_at_growth_ = 0;
    std::uint32_t variant_ = 0;
};

// Keeps a node from being freed.
class Set {
public:
    Set(Forest& forest, Node node) : forest_(&forest), node_(node) { ++forest.nodes_[node].holders; }
    Set(const Set& other) : Set(*other.forest_, other.node_) {}
    Set& operator=(const Set& other) {
        if (this != &other) *this = other.node_;
        return *this;
    }
    Set& operator=(Node node) {
        ++forest_->nodes_[node].holders;
        --forest_->nodes_[std::exchange(node_, node)].holders;
        return *this;
    }
    ~Set() { --forest_->nodes_[node_].holders; }

    operator Node() const { return node_; }  // NOLINT(google-explicit-constructor)

private:
    Forest* forest_;
    Node node_;
};

}  // namespace interleave::symbolic
