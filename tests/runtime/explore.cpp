#include "tests/runtime/explore.h"

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <stdexcept>

namespace interleave::runtime {
namespace {

struct Node {
    State state;
    std::multiset<std::string> lines;
    std::size_t parent = 0;
    Move move;
};

class Walk {
public:
    explicit Walk(const Machine& machine) : machine_(machine), runner_(machine) {}

    // Nothing after a surprise.
    std::optional<Explored> run() {
        add({runner_.first_state()});
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            const Expansion& expansion = runner_.expand(nodes_[index].state);
            if (expansion.win) note_win(*expansion.win, index, {});
            if (expansion.threads.empty()) found_.outcomes.insert(joined_lines(nodes_[index].lines));
            for (const Successor& successor : expansion.successors) {
                if (successor.result == Result::surprise) return std::nullopt;
                follow(index, successor);
            }
        }
        found_.states = nodes_.size();
        found_.has_race = machine_.has_seen_a_race();
        return found_;
    }

private:
    void add(Node node) {
        constexpr std::size_t most_states = 300'000;
        if (seen_.emplace(node.state, node.lines).second) nodes_.push_back(std::move(node));
        if (nodes_.size() > most_states) throw std::length_error("the program has too many states for a test");
    }

    void follow(std::size_t from, const Successor& successor) {
        if (successor.is_early) return;
        found_.forgets = found_.forgets || successor.forgets;
        if (successor.win) note_win(*successor.win, from, {successor.move});
        if (successor.result == Result::cut) {
            const int line = machine_.image().places[successor.cut_at].line;
            found_.cuts.insert(std::to_string(line) + ": " + successor.cause);
        }
        if (successor.result != Result::continues) return;
        Node next{successor.next, nodes_[from].lines, from, successor.move};
        std::istringstream output(successor.output);
        for (std::string line; std::getline(output, line);) next.lines.insert(line);
        add(std::move(next));
    }

    void note_win(WinKind kind, std::size_t at, std::vector<Move> moves) {
        if (found_.wins.empty()) {
            for (; at != 0; at = nodes_[at].parent) moves.push_back(nodes_[at].move);
            found_.first_win.assign(moves.rbegin(), moves.rend());
        }
        found_.wins.emplace(name_of(kind));
    }

    const Machine& machine_;
    Runner runner_;
    std::vector<Node> nodes_;
    std::set<std::pair<State, std::multiset<std::string>>> seen_;
    Explored found_;
};

}  // namespace

compiler::Compiled compiled_from(const std::string& text) {
    return compiler::compile({{"Program.cs", text}});
}

std::unique_ptr<Machine> machine_from(const compiler::Compiled& compiled, bool is_tuned) {
    const compiler::Settings& stated = compiled.settings;
    return std::make_unique<Machine>(
        compiled.image, Settings{stated.headers.rules, stated.timeouts_last, stated.pool, stated.is_level, is_tuned});
}

Explored explore(Machine& machine) {
    while (true) {
        if (std::optional<Explored> found = Walk(machine).run()) return *std::move(found);
        if (!machine.learn()) throw std::logic_error("a surprise taught the machine nothing");
    }
}

Explored explore(const std::string& text, bool is_tuned) {
    return explore(*machine_from(compiled_from(text), is_tuned));
}

std::string joined_lines(const std::multiset<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += (text.empty() ? "" : " ") + line;
    return text;
}

std::string program_of(const std::string& headers, const std::string& members, const std::vector<std::string>& bodies) {
    std::string text = headers + "\nusing System.Diagnostics;\nvar s = new S();\n";
    for (std::size_t index = 0; index < bodies.size(); ++index)
        text += "new Thread(s.T" + std::to_string(index) + ").Start();\n";
    text += "class S {\n" + members + "\n";
    for (std::size_t index = 0; index < bodies.size(); ++index)
        text += "public void T" + std::to_string(index) + "() { " + bodies[index] + " }\n";
    return text + "}\nclass Box { public int value; public Box next; }\n";
}

}  // namespace interleave::runtime
