#include "solver/heap/translator.h"

#include <algorithm>
#include <array>
#include <utility>

#include "src/runtime/encoding.h"
#include "src/runtime/expander.h"

namespace interleave::heap {

using runtime::Thread;
using runtime::Value;
using runtime::Waiting;
using runtime::World;

// A stack names the same few objects again and again, so they share a link. An array may be long.
Value Translator::linked(Value value) {
    constexpr std::ptrdiff_t most_shared = 32;
    if (!value.is_object()) return value;
    const NodeId node = object_nodes + value.base;
    const auto end = links_.begin() + std::min(most_shared, std::ssize(links_));
    const auto known = std::find(links_.begin(), end, node);
    const std::size_t link = known == end ? links_.size() : known - links_.begin();
    if (link == links_.size()) links_.push_back(node);
    return {value.bits, static_cast<std::uint32_t>(Value::first_object + link)};
}

// Texts that are made at run time are numbered differently on each run, so a rank takes their hashes.
void Translator::write(const World& world, NodeId node, bool ranks) {
    wire_.clear();
    links_.clear();
    const auto put = [&](Value value) {
        if (value.base == Value::text && value.bits >= common_->constant_texts) {
            has_made_text_ = true;
            if (ranks) value.bits = tools_->texts[value].hash;
        }
        wire_.put(linked(value));
    };
    if (node >= object_nodes) {
        const bool is_static = node < first_static + common_->static_classes.size();
        write_object(*common_, world, world.objects[node - object_nodes], is_static, wire_, put);
    } else {
        const Thread& thread = world.threads[static_cast<int>(node)];
        // What other threads can change of a wait is in its mark.
        Waiting waiting = thread.waiting;
        waiting.ahead = 0;
        if (waiting.stage != Waiting::Stage::none) waiting.stage = Waiting::Stage::in_line;
        const auto ordered_kept = [&]() -> const std::vector<runtime::HeldValue>& {
            kept_ = thread.kept;
            std::ranges::stable_sort(kept_, {}, [&](const runtime::HeldValue& held) {
                const auto link = std::ranges::find(links_, object_nodes + held.location.object);
                return std::tuple(link, held.location.slot, held.location.part);
            });
            return kept_;
        };
        write_thread(*common_, tools_->live, thread, waiting, wire_, put, ordered_kept);
    }
    wire_.copy_to(body_);
}

std::uint32_t Translator::traits_of(const World& world, NodeId node) const {
    if (node < object_nodes) {
        const Thread& thread = world.threads[static_cast<int>(node)];
        return trait::starts_leaf | (thread.entry >= 0 || common_->settings.keeps_order ? trait::keeps_order : 0) |
               (standing_at_first(world, thread).is_owed_progress ? trait::is_owed_progress : 0) |
               (may_open(common_->settings, thread) ? trait::may_open : 0);
    }
    const std::uint32_t object = node - object_nodes;
    const image::ClassId type = world.objects[object].type;
    const bool is_coroutine = type == common_->image.coroutine_class && world.objects[object].size > 0;
    // A coroutine's first slot is its function.
    const std::uint64_t kind = is_coroutine ? world.slots_of(object)[0].bits : runtime::index_of(type);
    return static_cast<std::uint32_t>(kind % trait::families) | (links_.size() > 1 ? trait::starts_leaf : 0);
}

RowId Translator::content_of(const World& world, NodeId node) {
    links_.clear();
    if (node < object_nodes && world.threads[static_cast<int>(node)].is_gone()) return 0;
    has_made_text_ = false;
    write(world, node, true);
    const std::uint32_t rank = hash_of(body_);
    if (has_made_text_) write(world, node, false);
    row_ = {static_cast<std::uint32_t>(links_.size()), traits_of(world, node), rank};
    row_.insert(row_.end(), body_.begin(), body_.end());
    return contents_->insert(row_);
}

// The slot of a touch is the offset of its gate.
Mark Translator::mark_of(TagKind kind, Value gate, NodeId thread, std::uint32_t first, std::uint32_t second) {
    const std::uint32_t traits = kind == TagKind::touch ? trait::is_touch : kind == TagKind::wait ? trait::is_wait : 0;
    const std::array<std::uint32_t, content::body + 4> row{0,
                                                           traits,
                                                           hash_of(std::array{first, second}),
                                                           first,
                                                           second,
                                                           static_cast<std::uint32_t>(gate.bits),
                                                           std::min(gate.base, Value::first_object)};
    return {gate.is_object() ? object_nodes + gate.base : constants_node, contents_->insert(row), thread};
}

void Translator::read_mark(const Mark& mark, World& world) const {
    const std::uint32_t* row = contents_->at(mark.tag);
    const std::uint32_t* body = row + content::body;
    const Value gate{body[2], mark.object == constants_node ? body[3] : mark.object - object_nodes};
    const int thread = mark.thread == nobody ? runtime::Hold::nobody : static_cast<int>(mark.thread);
    if (row[content::traits] == trait::is_touch) {
        std::vector<runtime::Touch>& touches = thread < 0 ? world.left_open : world.threads[thread].footprint;
        const runtime::Touch touch{gate.base, body[2], body[0] != 0, body[1]};
        touches.insert(std::ranges::lower_bound(touches, touch), touch);
    } else if (row[content::traits] == trait::is_wait) {
        world.threads[thread].waiting.stage = static_cast<Waiting::Stage>(body[0]);
        world.threads[thread].waiting.ahead = body[1];
    } else {
        world.holds.push_back({gate, static_cast<runtime::Hold::Kind>(body[0]), thread, body[1]});
    }
}

void Translator::list_touches(NodeId thread, std::vector<Mark>& marks) {
    runtime::merge_touches(touches_);
    for (const runtime::Touch& touch : touches_)
        marks.push_back(mark_of(TagKind::touch, {touch.slot, touch.object}, thread, touch.writes, touch.completion));
}

void Translator::list_marks(const World& world, std::vector<Mark>& marks) {
    marks.clear();
    for (const runtime::Hold& hold : world.holds) {
        const bool is_owned = world.is_owned(hold);
        marks.push_back(mark_of(TagKind::hold, hold.gate, is_owned ? hold.owner : nobody,
                                static_cast<std::uint32_t>(hold.kind), is_owned ? hold.levels : 1));
    }
    for (int place = 0; place < world.threads.size(); ++place) {
        const Thread& thread = world.threads[place];
        if (thread.is_gone()) continue;
        if (const Waiting& waiting = thread.waiting; waiting.stage != Waiting::Stage::none) {
            marks.push_back(
                mark_of(TagKind::wait, waiting.gate, place, static_cast<std::uint32_t>(waiting.stage), waiting.ahead));
        }
        touches_ = thread.footprint;
        list_touches(place, marks);
    }
    touches_ = world.left_open;
    for (const Thread& thread : world.threads) {
        if (thread.is_gone()) touches_.insert(touches_.end(), thread.footprint.begin(), thread.footprint.end());
    }
    list_touches(nobody, marks);
    std::ranges::sort(marks);
}

void Translator::to_graph(const World& world, Graph& graph) {
    graph.thread_count = world.threads.size();
    graph.node_end = static_cast<NodeId>(object_nodes + world.objects.size());
    graph.link_end = 0;
    graph.has_had_company = world.has_had_company;
    graph.nodes.assign(graph.node_end, {});
    for (NodeId node = 0; node < graph.node_end; ++node) {
        if (node >= graph.thread_count && node < first_static) continue;
        const RowId content = content_of(world, node);
        graph.make_room(0, links_.size());
        std::ranges::copy(links_, graph.set(graph.nodes[node], content));
        graph.note_links(graph.nodes[node]);
    }
    list_marks(world, graph.marks);
}

runtime::WireReader Translator::reader_of(const Graph& graph, NodeId node) {
    links_.clear();
    for (const NodeId link : graph.links_of(graph.nodes[node])) links_.push_back(link - object_nodes);
    return runtime::WireReader(contents_->row(graph.nodes[node].content).subspan(content::body), links_.data());
}

void Translator::to_world(const Graph& graph, World& world) {
    world.clear();
    world.has_had_company = graph.has_had_company;
    for (NodeId node = first_static; node < graph.node_end; ++node) {
        runtime::WireReader reader = reader_of(graph, node);
        read_object(*common_, reader, world);
    }
    for (NodeId node = 0; node < graph.thread_count; ++node) {
        runtime::WireReader reader = reader_of(graph, node);
        read_thread(*common_, tools_->live, reader, world.threads.add());
    }
    for (const Mark& mark : graph.marks) read_mark(mark, world);
}

}  // namespace interleave::heap
