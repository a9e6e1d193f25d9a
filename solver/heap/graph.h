// A program's state as a graph. Each thread and object is a node: the number of its content, and its links to objects.
#pragma once
#include <algorithm>
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/heap/row_table.h"
#include "src/runtime/world.h"

namespace interleave::heap {

// Threads come first, by their places, and then the objects, by their numbers in a World.
using NodeId = std::uint32_t;
inline constexpr NodeId object_nodes = runtime::limit::threads + 2;
inline constexpr NodeId constants_node = object_nodes + runtime::UseLog::constants;
inline constexpr NodeId nobody = constants_node + 1;
inline constexpr NodeId first_static = object_nodes + runtime::Value::first_object;

// How the row of a content starts. The rest is all that a thread or an object holds, but which objects it names.
namespace content {
inline constexpr std::size_t link_count = 0;
inline constexpr std::size_t traits = 1;
inline constexpr std::size_t rank = 2;  // a hash that is the same on every run
inline constexpr std::size_t body = 3;
}  // namespace content

namespace trait {
// Objects of one class are of one family.
inline constexpr std::uint32_t families = 64;
inline constexpr std::uint32_t family = families - 1;
inline constexpr std::uint32_t starts_leaf = 1U << 6;
// Of a thread.
inline constexpr std::uint32_t keeps_order = 1U << 7;
inline constexpr std::uint32_t is_owed_progress = 1U << 8;
inline constexpr std::uint32_t may_open = 1U << 9;
// Of a mark's tag.
inline constexpr std::uint32_t is_touch = 1U << 10;
inline constexpr std::uint32_t is_wait = 1U << 11;
// Of a node that has just been read, and not of its content.
inline constexpr std::uint32_t is_marked = top_bit;
}  // namespace trait

struct Node {
    RowId content = 0;  // 0 for a thread that is gone
    std::uint32_t first_link = 0;
    std::uint32_t link_count = 0;
    std::uint32_t traits = 0;
    NodeId last_link = 0;  // a copy, if it has any
    // Scratch space, which lies here to be in the cache: two for the speller, and one for the step cache.
    std::uint32_t visit = 0;
    std::uint32_t name = 0;
    std::uint32_t local_name = 0;
};

// A hold, a wait or an open access. It keeps neither of its nodes alive.
struct Mark {
    NodeId object = constants_node;
    RowId tag = 0;  // a content
    NodeId thread = nobody;
    auto operator<=>(const Mark&) const = default;
};

struct Graph {
    Graph(const RowTable& all_contents, std::size_t static_count)
        : contents(&all_contents), first_dynamic(static_cast<NodeId>(first_static + static_count)) {}

    // For so many more.
    void make_room(std::size_t node_count, std::size_t link_count) {
        if (nodes.size() < node_end + node_count) nodes.resize(2 * (node_end + node_count));
        if (links.size() < link_end + link_count + RowTable::slack) links.resize((2 * (link_end + link_count)) + 64);
    }
    // Gives it links of its own, which the caller fills with `last_link`.
    NodeId* set(Node& node, RowId id) {
        const std::uint32_t* row = contents->at(id);
        node.content = id;
        node.first_link = link_end;
        node.link_count = row[content::link_count];
        node.traits = row[content::traits];
        link_end += node.link_count;
        return links.data() + node.first_link;
    }
    void note_links(Node& node) const { node.last_link = links[node.first_link + std::max(node.link_count, 1U) - 1]; }
    [[nodiscard]] std::span<const NodeId> links_of(const Node& node) const {
        return {links.data() + node.first_link, node.link_count};
    }
    [[nodiscard]] std::uint32_t rank_of(RowId id) const { return contents->at(id)[content::rank]; }
    [[nodiscard]] std::uint32_t traits_of(RowId id) const { return contents->at(id)[content::traits]; }

    const RowTable* contents;
    NodeId first_dynamic;
    std::vector<Node> nodes;
    std::vector<NodeId> links;
    std::vector<Mark> marks;
    NodeId thread_count = 0;
    NodeId node_end = 0;
    std::uint32_t link_end = 0;
    bool has_had_company = false;
};

}  // namespace interleave::heap
