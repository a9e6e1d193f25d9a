// Asks the machine for one thread's moves, and writes down what they looked at and what they did.
#pragma once
#include <cstdint>
#include <vector>

#include "solver/heap/effects.h"
#include "solver/heap/translator.h"
#include "src/runtime/mover.h"

namespace interleave::heap {

// For one worker.
class Recorder {
public:
    // The name that follows the last node of a key.
    static constexpr std::uint32_t end_of_key = 0;

    Recorder(const runtime::Common& common, RowTable& contents, Graph& graph, LocalNames& names)
        : mover_(common),
          translator_(common, mover_.tools(), contents),
          contents_(&contents),
          graph_(&graph),
          names_(&names) {}

    void load(runtime::StateView state);
    [[nodiscard]] runtime::State pack();

    // The graph is another state now.
    void begin_state() { has_world_ = false; }
    // False if the moves depended on more than the key.
    bool record(NodeId thread);
    // The thread as LocalNames describes it; then for each object that it used, its name and its description.
    [[nodiscard]] const std::vector<std::uint32_t>& key() const { return key_; }
    [[nodiscard]] const std::vector<std::uint32_t>& effects() const { return effects_; }

private:
    void need_world();
    void describe(NodeId node);
    void describe_used_objects();
    void describe_everything();
    void add_move(NodeId thread, bool is_first);
    void add_changes(NodeId thread, std::size_t move);
    void add_change(NodeId node, std::size_t move);
    void add_marks(std::size_t move);
    [[nodiscard]] bool has_changed(std::uint32_t object) const;
    [[nodiscard]] std::uint32_t name_of(NodeId node);

    runtime::Mover mover_;
    Translator translator_;
    RowTable* contents_;
    Graph* graph_;
    LocalNames* names_;

    runtime::World world_;
    bool has_world_ = false;
    runtime::UseLog log_;
    std::size_t described_ = 0;  // of the log
    bool is_local_ = true;
    runtime::Successor successor_;
    std::vector<std::uint32_t> key_;
    std::vector<std::uint32_t> effects_;
    std::vector<std::uint32_t> facts_;
    std::vector<NodeId> new_objects_;       // that the changes reach
    std::vector<std::uint32_t> new_names_;  // by new object, or 0
    std::vector<Mark> marks_;
};

}  // namespace interleave::heap
