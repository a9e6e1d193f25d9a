// Writes a graph as Aldebaran's .aut, which has numbered states and labelled moves and nothing else.
#include <algorithm>
#include <deque>
#include <iterator>
#include <unordered_set>
#include <utility>

#include "solver/export/fields.h"
#include "solver/export/sink.h"
#include "solver/export/writers.h"
#include "src/io/terminal_text.h"

namespace interleave {
namespace {

// The format has no escapes, and its readers limit a label's length.
std::string aldebaran_text(std::string_view text) {
    constexpr std::size_t longest = 1000;
    std::string plain = clipped(printable(text), longest);
    std::ranges::replace(plain, '"', '\'');
    return plain;
}

// Different texts stay different, so that no checker takes two actions for one.
std::string argument_text(std::string_view text) {
    constexpr std::size_t longest = 400;
    constexpr std::string_view hex = "0123456789abcdef";
    std::string plain;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= ' ' && byte <= '~' && std::string_view("\"\\|(),").find(letter) == std::string_view::npos) {
            plain += letter;
        } else {
            plain += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
        }
    }
    if (plain.size() <= longest) return plain;
    return plain.substr(0, longest) + "... " + std::to_string(std::hash<std::string>()(plain));
}

// One for each transition that the move becomes.
std::vector<std::string> labels_of(const GraphView& view, const ShownMove& move, const ActionsOf& actions_of) {
    std::vector<Action> actions;
    StateIndex from = move.from;
    for (const Arc* arc : move.arcs) {
        std::ranges::move(actions_of(from, static_cast<std::size_t>(arc - view.graph().arcs.data())),
                          std::back_inserter(actions));
        from = arc->target;
    }
    if (const std::string win = view.win_after(move.last()); !win.empty()) {
        actions.push_back({"win", {win}});
    } else if (!move.last().leads_to_state()) {
        actions.push_back({"stop", {}});
    }
    std::vector<std::string> labels;
    for (const Action& action : actions) {
        std::string& text = labels.empty() || action.comes_later ? labels.emplace_back() : labels.back().append("|");
        text += action.name;
        for (const std::string& argument : action.arguments)
            text.append(&argument == action.arguments.data() ? "(" : ", ").append(argument_text(argument));
        if (!action.arguments.empty()) text += ')';
    }
    if (labels.empty()) labels.emplace_back("tau");
    return labels;
}

// Numbers with no gaps: the shown states in their order, and then the ends.
class DenseNumbers {
public:
    explicit DenseNumbers(const GraphView& view) : view_(&view) {
        if (view.state_count() == view.graph().size()) return;
        view.for_each_state([&](StateIndex state) { shown_.push_back(state); });
    }

    [[nodiscard]] std::uint64_t of(StateIndex target) const {
        if (!Arc{.target = target}.leads_to_state()) {
            return view_->state_count() + std::distance(view_->ends().begin(), view_->ends().find(target));
        }
        return shown_.empty() ? target : std::ranges::lower_bound(shown_, target) - shown_.begin();
    }

private:
    const GraphView* view_;
    std::vector<StateIndex> shown_;  // empty if all are
};

}  // namespace

void write_aldebaran(const GraphView& view, std::ostream& out, Budget& budget) {
    const std::vector<std::string> threads = view.description().thread_names();
    const DenseNumbers numbers(view);
    MoveTexts labels(view, [&](const MoveDescription& move) {
        const std::string line = move.line > 0 ? ' ' + std::to_string(move.line) : "";
        return ",\"" + aldebaran_text(threads[move.thread] + ' ' + move.kind + line + ": " + caption_of(move));
    });
    Sink sink(out, budget);
    sink << "des (0," << view.move_count() << "," << view.state_count() + view.ends().size() << ")\n";
    view.for_each_move([&](const ShownMove& move) {
        sink.note_progress("writing moves", move.from);
        sink << "(" << numbers.of(move.from) << labels.of(move);
        if (const std::string win = view.win_after(move.last()); !win.empty())
            sink << " [win: " << aldebaran_text(win) << "]";
        sink << "\"," << numbers.of(move.last().target) << ")\n";
    });
    sink.flush();
}

// The first line has the counts, so all transitions are worked out before any is written.
void write_aldebaran(const GraphView& view, const ActionsOf& actions_of, std::ostream& out, Budget& budget) {
    struct Line {
        std::uint64_t from = 0;
        const std::string* label = nullptr;
        std::uint64_t to = 0;
    };
    const DenseNumbers numbers(view);
    std::unordered_set<std::string> known;
    std::deque<Line> transitions;
    std::uint64_t states = view.state_count() + view.ends().size();
    Sink sink(out, budget);
    view.for_each_move([&](const ShownMove& move) {
        budget.poll({.phase = "naming moves", .states = move.from});
        const std::vector<std::string> labels = labels_of(view, move, actions_of);
        std::uint64_t from = numbers.of(move.from);
        for (const std::string& label : labels) {
            const std::uint64_t to = &label == &labels.back() ? numbers.of(move.last().target) : states++;
            transitions.push_back({std::exchange(from, to), &*known.insert(label).first, to});
        }
    });
    sink << "des (0," << std::uint64_t{transitions.size()} << "," << states << ")\n";
    for (const Line& each : transitions) sink << "(" << each.from << ",\"" << *each.label << "\"," << each.to << ")\n";
    sink.flush();
}

}  // namespace interleave
