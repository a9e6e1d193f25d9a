// Reads and writes the JSON of moves.
#include "src/trace/trace_json.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "src/code/code.h"
#include "src/machine/retell.h"

namespace interleave {
namespace {

// One value of the file, and where it stands.
struct TraceValue {
    const JsonFile* file;
    const nlohmann::json* json;
    std::string pointer;

    [[noreturn]] void fail(const std::string& cause) const { throw file->error_at(pointer, cause); }

    [[nodiscard]] TraceValue item(std::size_t index) const {
        return {file, &(*json)[index], pointer + '/' + std::to_string(index)};
    }

    // A null field counts as a missing one.
    [[nodiscard]] std::optional<TraceValue> field(const std::string& key) const {
        const auto found = json->find(key);
        if (found == json->end() || found->is_null()) return std::nullopt;
        return TraceValue{file, &*found, pointer + '/' + key};
    }

    [[nodiscard]] TraceValue required(const std::string& key, const std::string& owner) const {
        if (std::optional<TraceValue> value = field(key)) return *std::move(value);
        fail(owner + " has no `" + key + "`");
    }

    [[nodiscard]] int whole_number(const std::string& what, int least) const {
        if (!json->is_number() || std::trunc(json->get<double>()) != json->get<double>()) {
            fail(what + " must be a whole number");
        }
        const auto number = json->get<double>();
        constexpr int most = std::numeric_limits<int>::max();
        if (number < least || number > most) {
            fail(what + " must be from " + std::to_string(least) + " to " + std::to_string(most));
        }
        return static_cast<int>(number);
    }
};

MoveKind read_move_kind(const TraceValue& value, const std::string& owner) {
    std::string name = value.json->is_string() ? value.json->get<std::string>() : "";
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    for (const MoveKind kind : move_kinds) {
        if (name == name_of(kind)) return kind;
    }
    value.fail("the `move` of " + owner + R"( must be "step", "wake", "write-through", "swap" or "hoist")");
}

std::vector<int> read_choice(const TraceValue& value, const std::string& owner) {
    if (!value.json->is_array()) value.fail("the `choice` of " + owner + " must be a list, such as [2]");
    std::vector<int> choice(value.json->size());
    for (std::size_t index = 0; index < choice.size(); ++index) {
        choice[index] = value.item(index).whole_number("a choice of " + owner, std::numeric_limits<int>::min());
    }
    return choice;
}

Element read_variable(const Machine& machine, const TraceValue& value, const std::string& owner) {
    const auto name = value.json->get<std::string>();
    const std::optional<Element> variable = machine.variable_named(name);
    if (!variable) value.fail(owner + " (counting from 0) is illegal: the level has no shared variable `" + name + "`");
    return *variable;
}

Move read_move(const Machine* machine, const TraceValue& value, std::size_t index, std::string& variable_name) {
    const std::string owner = "move " + std::to_string(index);
    if (!value.json->is_object()) value.fail(owner + R"( must be an object, such as {"move": "step", "thread": 0})");
    Move move;
    move.kind = read_move_kind(value.required("move", owner), owner);
    move.thread = ThreadId{value.required("thread", owner).whole_number("the `thread` of " + owner, 0)};
    if (const auto choice = value.field("choice"); choice && move.kind == MoveKind::step) {
        move.choice = read_choice(*choice, owner);
    }
    if (const auto stale = value.field("stale"); stale && move.kind == MoveKind::step) {
        move.stale = stale->whole_number("the `stale` of " + owner, 0);
    }
    const bool has_variable = move.kind == MoveKind::write_through || move.kind == MoveKind::hoist;
    if (const auto variable = value.field("variable"); variable && has_variable && *variable->json != "") {
        if (!variable->json->is_string())
            variable->fail("the `variable` of " + owner + R"( must be text, such as "x")");
        variable_name = variable->json->get<std::string>();
        if (machine != nullptr) move.variable = read_variable(*machine, *variable, owner);
    }
    if (move.kind == MoveKind::swap || (machine == nullptr && has_variable && value.field("position"))) {
        move.position = value.required("position", owner).whole_number("the `position` of " + owner, 0);
    }
    return move;
}

// `made` counts the moves so far, with the entry's own.
Fold read_fold(const TraceValue& entry, std::size_t index, std::size_t made) {
    const std::optional<TraceValue> repeat = entry.field("repeat");
    if (!repeat) return {.begin = made};
    const std::string owner = "move " + std::to_string(index);
    Fold fold{.begin = made, .rounds = static_cast<std::size_t>(repeat->whole_number("the `repeat` of " + owner, 0))};
    if (const auto period = entry.field("period")) {
        fold.period = period->whole_number("the `period` of " + owner, 1);
        if (fold.period > made)
            period->fail("the `period` of " + owner + " may be at most the moves so far, " + std::to_string(made));
    }
    if (made > TraceFile::max_moves || fold.rounds > (TraceFile::max_moves - made) / fold.period)
        repeat->fail("this makes the trace too long: the limit is " + std::to_string(TraceFile::max_moves) + " moves");
    return fold;
}

TraceValue list_of_moves(const TraceValue& root) {
    if (root.json->is_array()) return root;
    if (!root.json->is_object()) root.fail("a trace is a list of moves, or the document that `solve --json` prints");
    if (const auto format = root.field("format"); format && *format->json != 1) {
        format->fail("this version reads only traces of format 1");
    }
    TraceValue moves = root.required("trace", "this document");
    if (!moves.json->is_array()) moves.fail("`trace` must be a list of moves");
    return moves;
}

}  // namespace

nlohmann::ordered_json move_json(const Machine& machine, const Move& move) {
    nlohmann::ordered_json json = {{"move", name_of(move.kind)}, {"thread", static_cast<int>(move.thread)}};
    if (!move.choice.empty()) json["choice"] = move.choice;
    if (move.stale != 0) json["stale"] = move.stale;
    if (move.variable) json["variable"] = machine.name_of(move.variable);
    if (move.kind == MoveKind::swap) json["position"] = move.position;
    return json;
}

nlohmann::ordered_json move_json(const Machine& machine, const Move& move, Span statement) {
    const Source& source = machine.program().source;
    nlohmann::ordered_json json = move_json(machine, move);
    const int line = source.position(statement.begin).line;
    json["line"] = line;
    json["text"] = source.trimmed_line(line);
    return json;
}

void add_fold(nlohmann::ordered_json& entry, const Fold& fold) {
    entry["repeat"] = fold.rounds;
    if (fold.period > 1) entry["period"] = fold.period;
}

nlohmann::ordered_json trace_json(const Machine& machine, const Trace& trace, TraceShape shape) {
    const Source& source = machine.program().source;
    std::size_t longest_line = 0;
    for (const Statement& statement : machine.code().statements)
        longest_line = std::max(longest_line, source.trimmed_line(source.position(statement.span.begin).line).size());
    shape.loop = trace.loop;
    const std::vector<Fold> folds = shape.folds(trace.moves, longest_line);
    auto json = nlohmann::ordered_json::array();
    retell(machine, trace.moves, shape.first, folds,
           [&](std::size_t /*index*/, const Transition& transition, const Fold* next) {
               json.push_back(move_json(machine, transition.move, transition.report.statement));
               if (next != nullptr) add_fold(json.back(), *next);
           });
    return json;
}

TraceFile::TraceFile(const Machine& machine, std::string name, std::string_view bytes)
    : TraceFile(&machine, std::move(name), bytes) {}

TraceFile::TraceFile(std::string name, std::string_view bytes) : TraceFile(nullptr, std::move(name), bytes) {}

TraceFile::TraceFile(const Machine* machine, std::string name, std::string_view bytes) : file_(std::move(name), bytes) {
    const TraceValue root{&file_, &file_.root(), ""};
    const TraceValue moves = list_of_moves(root);
    moves_pointer_ = moves.pointer;
    for (std::size_t index = 0; index < moves.json->size(); ++index) {
        const TraceValue entry = moves.item(index);
        trace_.moves.push_back(read_move(machine, entry, index, variable_names_.emplace_back()));
        entries_.push_back(static_cast<std::uint32_t>(index));
        unfold(read_fold(entry, index, trace_.moves.size()));
    }
    if (const auto loop = root.field("loop")) {
        const auto start = static_cast<std::size_t>(loop->whole_number("`loop`", 0));
        if (start > trace_.moves.size()) {
            loop->fail("`loop` may be at most the trace's length, " + std::to_string(trace_.moves.size()));
        }
        trace_.loop = start;
    }
}

void TraceFile::unfold(const Fold& fold) {
    for (std::size_t move = fold.begin; move < fold.end(); ++move) {
        trace_.moves.push_back(trace_.moves[move - fold.period]);
        entries_.push_back(entries_[move - fold.period]);
    }
}

InputError TraceFile::error_for(const IllegalMove& illegal) const {
    const std::string index = std::to_string(illegal.index);
    const std::size_t entry = illegal.index < entries_.size() ? entries_[illegal.index] : variable_names_.size();
    return file_.error_at(moves_pointer_ + '/' + std::to_string(entry),
                          "move " + index + " (counting from 0) is illegal: " + illegal.reason);
}

}  // namespace interleave
