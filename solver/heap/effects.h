// What a thread's moves do to a graph, as words that name nodes by their local names.
//
// The effects of a thread are its standing, the number of its moves, and then each move: the words that `effect` lists,
// its changes (a name, a content and its links), the marks that it drops (places in LocalNames::marks()), and those
// that it adds (an object, a tag and a thread).
#pragma once
#include <cstdint>
#include <utility>
#include <vector>

#include "solver/heap/local_names.h"

namespace interleave::heap {

namespace effect {
enum Word : std::uint8_t {
    size,
    facts,  // see move_facts.h
    flags,
    new_threads,
    new_objects,
    link_count,  // of all its changes
    change_count,
    dropped_marks,
    added_marks,
    changes,
};

inline constexpr std::uint32_t continues = 1;
inline constexpr std::uint32_t is_opening = 2;
inline constexpr std::uint32_t is_only = 4;
inline constexpr std::uint32_t has_had_company = 8;

// With these, a name counts the new objects or the new threads.
inline constexpr std::uint32_t new_object = 1U << 31;
inline constexpr std::uint32_t new_thread = 1U << 30;
}  // namespace effect

// Makes a move in the graph itself, and takes it back.
class Patch {
public:
    void apply(Graph& graph, const LocalNames& names, const std::uint32_t* move);
    void undo(Graph& graph);

private:
    std::vector<std::pair<NodeId, Node>> replaced_;
    std::vector<Mark> marks_;
    bool has_changed_marks_ = false;
    NodeId thread_count_ = 0;
    NodeId node_end_ = 0;
    std::uint32_t link_end_ = 0;
    bool has_had_company_ = false;
};

}  // namespace interleave::heap
