#include "solver/heap/speller.h"

#include <algorithm>
#include <cstring>
#include <tuple>

namespace interleave::heap {
namespace {

// Most nodes have no more links, and a copy of a fixed size has no branch.
constexpr std::uint32_t links_at_once = 8;

// The last token.
constexpr std::uint32_t had_company = 1;
constexpr unsigned mark_count_shift = 1;
constexpr std::size_t tokens_of_a_mark = 3;

}  // namespace

// The statics and what lies before them are named by their numbers.
void Speller::reset_names(const Graph& graph) {
    const std::uint32_t first = top_bit | (graph.first_dynamic - object_nodes);
    for (std::uint32_t family = 0; family < trait::families; ++family) next_names_[family] = first + family;
}

void Speller::begin(Graph& graph) {
    const std::size_t most =
        RowTable::slack + graph.link_end + graph.first_dynamic + (tokens_of_a_mark * graph.marks.size());
    if (tokens_.size() < most) {
        for (std::vector<std::uint32_t>* buffer : {&tokens_, &seams_, &stack_}) buffer->resize(2 * most);
    }
    if (++visit_ == 0) {
        for (Node& node : graph.nodes) node.visit = 0;
        visit_ = 1;
    }
    for (NodeId node = constants_node; node < graph.first_dynamic; ++node) {
        graph.nodes[node].visit = visit_;
        graph.nodes[node].name = top_bit | (node - object_nodes);
    }
    reset_names(graph);
    token_count_ = seam_count_ = thread_traits_ = 0;
    placed_ = 0;
    places_.resize(graph.thread_count);
}

// A node's last link is followed first, and not by way of the stack. Each round reads all that it needs before it
// writes, so that no load has to wait for a store.
void Speller::spell_from(Graph& graph, NodeId root) {
    Node* const nodes = graph.nodes.data();
    const NodeId* const links = graph.links.data();
    std::uint32_t* const tokens = tokens_.data();
    std::uint32_t* const names = next_names_.data();
    std::uint32_t* const bottom = stack_.data();
    std::uint32_t* top = bottom;
    std::uint32_t* seam = seams_.data() + seam_count_;
    std::uint32_t count = token_count_;
    const std::uint32_t visit = visit_;
    for (Node* node = nodes + root;;) {
        const std::uint32_t traits = node->traits;
        const std::uint32_t link_count = node->link_count;
        const RowId content = node->content;
        const NodeId* const first = links + node->first_link;
        NodeId next = node->last_link;
        std::array<NodeId, links_at_once> some{};
        std::memcpy(some.data(), first, sizeof(some));
        if (node != nodes + root) {
            const std::uint32_t name = names[traits & trait::family];
            node->visit = visit;
            node->name = name;
            names[traits & trait::family] = name + trait::families;
        }
        *seam = count;
        seam += (traits / trait::starts_leaf) & 1;
        tokens[count++] = content;
        if (link_count > 1) {
            std::memcpy(top, some.data(), sizeof(some));
            if (link_count > links_at_once) [[unlikely]]
                std::copy_n(first, link_count, top);
            top += link_count - 1;
        } else if (link_count == 0) {
            if (top == bottom) break;
            next = *--top;
        }
        node = nodes + next;
        for (; node->visit == visit && top != bottom; node = nodes + next) {
            next = *--top;
            tokens[count++] = node->name;
        }
        if (node->visit != visit) continue;
        tokens[count++] = node->name;
        break;
    }
    token_count_ = count;
    seam_count_ = static_cast<std::uint32_t>(seam - seams_.data());
}

void Speller::spell_thread(Graph& graph, NodeId thread) {
    places_[thread] = placed_++;
    thread_traits_ |= graph.nodes[thread].traits;
    const std::uint32_t seam = seam_count_;
    spell_from(graph, thread);
    seams_[seam] |= top_bit;
}

Spelling Speller::spell(Graph& graph) {
    begin(graph);
    for (NodeId node = first_static; node < graph.first_dynamic; ++node) spell_from(graph, node);
    ranked_.clear();
    for (NodeId thread = 0; thread < graph.thread_count; ++thread) {
        const Node& node = graph.nodes[thread];
        if (node.content == 0) {
            places_[thread] = -1;
        } else if ((node.traits & trait::keeps_order) != 0) {
            spell_thread(graph, thread);
        } else {
            std::uint64_t rank = std::uint64_t{graph.rank_of(node.content)} << 32;
            for (const Mark& mark : graph.marks) {
                if (mark.thread == thread && graph.traits_of(mark.tag) == trait::is_wait)
                    rank |= graph.rank_of(mark.tag);
            }
            // An insertion sort: a move leaves all but one or two in order.
            auto place = ranked_.insert(ranked_.end(), {rank, thread});
            for (; place != ranked_.begin() && place[-1].rank > rank; --place) std::swap(place[-1], place[0]);
        }
    }
    spell_ranked_threads(graph);
    spell_marks(graph);
    return {.tokens = {tokens_.data(), token_count_},
            .seams = {seams_.data(), seam_count_},
            .is_anyone_owed = (thread_traits_ & trait::is_owed_progress) != 0};
}

// Threads of one rank come last, when the most objects have names to tell them apart by.
void Speller::spell_ranked_threads(Graph& graph) {
    std::size_t tied = 0;
    for (std::size_t index = 0; index < ranked_.size(); ++index) {
        const Ranked each = ranked_[index];
        if ((tied > 0 && ranked_[tied - 1].rank == each.rank) ||
            (index + 1 < ranked_.size() && ranked_[index + 1].rank == each.rank)) {
            ranked_[tied++] = each;
        } else {
            spell_thread(graph, each.thread);
        }
    }
    for (std::size_t index = 0; index < tied; ++index) {
        for (std::size_t other = index + 1; other < tied && ranked_[other].rank == ranked_[index].rank; ++other) {
            if (comes_before(graph, ranked_[other].thread, ranked_[index].thread))
                std::swap(ranked_[other], ranked_[index]);
        }
        spell_thread(graph, ranked_[index].thread);
    }
}

// Walks from both threads in step, up to the first difference. Any answer is safe: at worst one state has two forms.
bool Speller::comes_before(const Graph& graph, NodeId first, NodeId second) {
    if (graph.nodes[first].content != graph.nodes[second].content) return false;
    if (pairings_.size() < graph.nodes.size()) pairings_.resize(graph.nodes.size());
    const std::uint64_t start = pairs_met_;
    const auto key_of = [&](const Node& node, std::uint64_t met) {
        using Key = std::pair<int, std::uint64_t>;
        if (node.visit == visit_) return Key{0, node.name};
        return met > start ? Key{1, met} : Key{2, graph.rank_of(node.content)};
    };
    pairs_.assign(1, {first, second});
    for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
        const std::span<const NodeId> lefts = graph.links_of(graph.nodes[pairs_[pair].first]);
        const std::span<const NodeId> rights = graph.links_of(graph.nodes[pairs_[pair].second]);
        for (std::size_t link = 0; link < std::min(lefts.size(), rights.size()); ++link) {
            const NodeId left = lefts[link];
            const NodeId right = rights[link];
            if (left == right) continue;
            const auto left_key = key_of(graph.nodes[left], pairings_[left].left);
            const auto right_key = key_of(graph.nodes[right], pairings_[right].right);
            if (left_key != right_key) return left_key < right_key;
            if (left_key.first != 2) continue;
            pairings_[left].left = pairings_[right].right = ++pairs_met_;
            pairs_.emplace_back(left, right);
        }
    }
    return false;
}

// An access stays open only while another thread could come to it.
void Speller::spell_marks(const Graph& graph) {
    marks_.clear();
    for (const Mark& mark : graph.marks) {
        const Node& object = graph.nodes[mark.object];
        const bool is_owned = mark.thread != nobody;
        if (object.visit != visit_) continue;
        if (placed_ <= (is_owned ? 1 : 0) && graph.traits_of(mark.tag) == trait::is_touch) continue;
        marks_.push_back({object.name, mark.tag, is_owned ? places_[mark.thread] : nobody});
    }
    if (!marks_.empty()) {
        std::ranges::sort(marks_);
        seams_[seam_count_++] = top_bit | token_count_;
    }
    for (const Mark& mark : marks_) {
        for (const std::uint32_t token : {mark.object, mark.tag, mark.thread}) tokens_[token_count_++] = token;
    }
    tokens_[token_count_++] = static_cast<std::uint32_t>(marks_.size() << mark_count_shift) |
                              (graph.has_had_company && placed_ > 0 ? had_company : 0);
}

// The stack has the links that are still to be filled.
const std::uint32_t* Speller::read_from(const std::uint32_t* token, Graph& graph, NodeId root) {
    Node* const nodes = graph.nodes.data();
    NodeId* const links = graph.links.data();
    const RowTable& contents = *graph.contents;
    std::uint32_t* const bottom = stack_.data();
    std::uint32_t* top = bottom;
    std::uint32_t link_end = graph.link_end;
    NodeId node_end = graph.node_end;
    for (NodeId node = root;;) {
        const std::uint32_t* row = contents.at(*token);
        const std::uint32_t link_count = row[content::link_count];
        const std::uint32_t traits = row[content::traits];
        nodes[node] = {*token++, link_end, link_count, traits};
        if (node != root) {
            std::uint32_t& next_name = next_names_[traits & trait::family];
            const std::uint32_t name = next_name & ~top_bit;
            if (name >= by_name_.size()) [[unlikely]]
                by_name_.resize(2 * std::size_t{name});
            by_name_[name] = node;
            next_name += trait::families;
        }
        for (std::uint32_t link = 0; link < links_at_once; ++link) top[link] = link_end + link;
        for (std::uint32_t link = links_at_once; link < link_count; ++link) top[link] = link_end + link;
        top += link_count;
        link_end += link_count;
        for (; top != bottom && *token >= top_bit; ++token) links[*--top] = by_name_[*token & ~top_bit];
        if (top == bottom) break;
        links[*--top] = node = node_end++;
    }
    graph.link_end = link_end;
    graph.node_end = node_end;
    return token;
}

void Speller::read(Words tokens, Graph& graph) {
    graph.thread_count = graph.link_end = 0;
    graph.node_end = graph.first_dynamic;
    graph.make_room(tokens.size(), tokens.size());
    if (stack_.size() < tokens.size() + links_at_once) stack_.resize(2 * (tokens.size() + links_at_once));
    for (auto name = static_cast<NodeId>(by_name_.size()); name < graph.first_dynamic - object_nodes; ++name)
        by_name_.push_back(object_nodes + name);
    reset_names(graph);
    graph.nodes[constants_node] = graph.nodes[nobody] = {};
    graph.has_had_company = (tokens.back() & had_company) != 0;
    graph.marks.resize(tokens.back() >> mark_count_shift);

    const std::uint32_t* token = tokens.data();
    const std::uint32_t* const first_mark = &tokens.back() - (tokens_of_a_mark * graph.marks.size());
    for (NodeId node = first_static; node < graph.first_dynamic; ++node) token = read_from(token, graph, node);
    while (token != first_mark) token = read_from(token, graph, graph.thread_count++);
    for (Node& node : std::span(graph.nodes).first(graph.thread_count)) graph.note_links(node);
    for (Node& node : std::span(graph.nodes).first(graph.node_end).subspan(first_static)) graph.note_links(node);
    for (Mark& mark : graph.marks) {
        mark = {by_name_[token[0] & ~top_bit], token[1], token[2]};
        graph.nodes[mark.object].traits |= trait::is_marked;
        graph.nodes[mark.thread].traits |= trait::is_marked;
        token += tokens_of_a_mark;
    }
}

}  // namespace interleave::heap
