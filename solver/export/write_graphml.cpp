// Writes a graph as GraphML, which wants every attribute declared before the graph.
#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "solver/export/escape.h"
#include "solver/export/fields.h"
#include "solver/export/sink.h"
#include "solver/export/writers.h"
#include "src/language/unicode.h"

namespace interleave {
namespace {

// The schema wants an attribute's name to be an NMTOKEN of XML 1.0. These are the commonest of its characters.
bool is_token_character(char32_t code) {
    constexpr std::array<std::pair<char32_t, char32_t>, 24> ranges = {
        {{'-', '.'},     {'0', ':'},     {'A', 'Z'},       {'_', '_'},       {'a', 'z'},       {0xC0, 0xD6},
         {0xD8, 0xF6},   {0xF8, 0x131},  {0x134, 0x13E},   {0x141, 0x148},   {0x14A, 0x17E},   {0x388, 0x38A},
         {0x38E, 0x3A1}, {0x3A3, 0x3CE}, {0x401, 0x40C},   {0x40E, 0x44F},   {0x451, 0x45C},   {0x45E, 0x481},
         {0x5D0, 0x5EA}, {0x621, 0x63A}, {0x3041, 0x3094}, {0x30A1, 0x30FA}, {0x4E00, 0x9FA5}, {0xAC00, 0xD7A3}}};
    return std::ranges::any_of(ranges, [&](const auto& range) { return range.first <= code && code <= range.second; });
}

// "thread.DOOR[0].line" becomes "thread.DOOR.0.line".
std::string name_token(std::string_view name) {
    std::string token;
    while (!name.empty()) {
        const auto character = first_character(name);
        if (is_token_character(character.code)) {
            token += name.substr(0, character.bytes);
        } else if (character.code != ']') {
            token += character.code == '[' ? '.' : '_';
        }
        name.remove_prefix(character.bytes);
    }
    return token;
}

// The attributes of one kind of element.
class Keys {
public:
    explicit Keys(std::string element) : element_(std::move(element)) {}

    void declare(const Fields& fields, Sink& sink) {
        constexpr std::array<std::string_view, 4> types = {"string", "long", "boolean", "string"};
        for (const Field& field : fields) {
            const auto [key, is_new] = ids_.try_emplace(field.name, element_.front() + std::to_string(ids_.size()));
            if (!is_new) continue;
            const std::string token = unused_token(field.name, fields);
            sink << "  <key id=\"" << key->second << "\" for=\"" << element_ << "\" attr.name=\"" << token
                 << "\" attr.type=\"" << types.at(static_cast<std::size_t>(field.type))
                 << (token == field.name ? "\"/>\n" : "\"><desc>" + xml_text(field.name) + "</desc></key>\n");
        }
    }

    [[nodiscard]] std::string data(const Fields& fields) const {
        std::string text;
        for (const Field& field : fields)
            text += "<data key=\"" + ids_.at(field.name) + "\">" + xml_text(field.value) + "</data>";
        return text;
    }

private:
    // A name that is a token already stays as it is, so a changed one must keep clear of those too.
    std::string unused_token(const std::string& name, const Fields& fields) {
        const std::string stem = name_token(name);
        if (stem == name) return name;
        std::string token = stem;
        for (int number = 2; std::ranges::count(fields, token, &Field::name) > 0 || !changed_.insert(token).second;
             ++number) {
            token = stem + '-' + std::to_string(number);
        }
        return token;
    }

    std::string element_;
    std::set<std::string> changed_;
    std::map<std::string, std::string> ids_;
};

Keys declare_node_keys(const GraphView& view, std::span<const std::string> threads, Sink& sink) {
    ThreadDescription full_thread{.line = 1, .position = "x", .is_midway = true};
    for (const auto& [name, list] : thread_lists) full_thread.*list = {{name, "0"}};
    const StateMarks every_mark{0, 0, "x", "x", true, true, true, true};
    const StateDescription every_field{
        .variables = view.state_count() > 0 ? view.description().state(0).variables : NamedTexts{},
        .threads = std::vector(threads.size(), full_thread)};
    Keys keys("node");
    keys.declare(mark_fields(every_mark), sink);
    keys.declare(end_fields(view, Arc::end_without_win), sink);
    keys.declare(flat_fields(every_field, threads), sink);
    return keys;
}

Keys declare_edge_keys(const GraphView& view, std::span<const std::string> threads, Sink& sink) {
    Keys keys("edge");
    keys.declare({{"win", FieldType::text, ""}, {"on_trace", FieldType::boolean, ""}}, sink);
    MoveTexts declarations(view, [&](const MoveDescription& move) {
        keys.declare(move_fields(move, threads), sink);
        return std::string();
    });
    view.for_each_move([&](const ShownMove& move) { std::ignore = declarations.of(move); });
    return keys;
}

}  // namespace

void write_graphml(const GraphView& view, std::ostream& out, Budget& budget) {
    const std::vector<std::string> threads = view.description().thread_names();
    Sink sink(out, budget);
    sink << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
    Keys graph_keys("graph");
    graph_keys.declare(graph_fields(view), sink);
    const Keys node_keys = declare_node_keys(view, threads, sink);
    const Keys edge_keys = declare_edge_keys(view, threads, sink);

    sink << "  <graph id=\"states\" edgedefault=\"directed\">\n    " << graph_keys.data(graph_fields(view)) << "\n";
    view.for_each_state([&](StateIndex state) {
        sink.note_progress("writing states", state);
        sink << "    <node id=\"" << state << "\">" << node_keys.data(mark_fields(view.marks(state)))
             << node_keys.data(flat_fields(view.description().state(state), threads)) << "</node>\n";
    });
    for (const StateIndex end : view.ends()) {
        sink << "    <node id=\"" << xml_text(node_id(view, end)) << "\">" << node_keys.data(end_fields(view, end))
             << "</node>\n";
    }
    MoveTexts texts(view, [&](const MoveDescription& move) { return edge_keys.data(move_fields(move, threads)); });
    view.for_each_move([&](const ShownMove& move) {
        sink.note_progress("writing moves", move.from);
        sink << "    <edge source=\"" << move.from << "\" target=\"" << xml_text(node_id(view, move.last().target))
             << "\">" << texts.of(move) << edge_keys.data(placement_fields(view, move)) << "</edge>\n";
    });
    sink << "  </graph>\n</graphml>\n";
    sink.flush();
}

}  // namespace interleave
