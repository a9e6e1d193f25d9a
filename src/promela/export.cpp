// Puts the model together: the rules for ending, the objects, the variables, the threads and the referee.
#include "src/promela/export.h"

#include <set>
#include <utility>

#include "src/promela/expressions.h"
#include "src/promela/prelude.h"
#include "src/promela/statements.h"

namespace interleave::promela {
namespace {

constexpr std::size_t most_model_bytes = std::size_t{64} << 20;
constexpr std::size_t most_processes = 254;
constexpr std::size_t default_vector_bytes = 1024;
constexpr std::size_t bytes_around_a_process = 16;

constexpr std::string_view common_definitions = R"(
byte unfinished;  /* threads that are owed progress */
bool over;        /* the program has ended with no win, or a step was cut */
byte zero;        /* never changes; it keeps the C compiler from assuming that nothing overflows */

#define wrap(e) ((e) | zero)
#define stop_unless(test) if :: (test) -> skip :: else -> over = true; false fi
inline pick(chosen, high) { do :: chosen < high && chosen + 1 < high -> chosen++ :: break od; skip }
)";

constexpr std::string_view critical_section_definitions =
    "byte inside;\ninline critical_section() { atomic { inside++; assert(inside < 2) }; inside-- }\n";

Span place_of_header(const Program& program, std::string_view key) {
    for (const HeaderPlace& place : program.header_places) {
        if (place.key == key) return place.entry;
    }
    return {};
}

void refuse_other_rules(const Program& program) {
    const Rules& rules = program.headers.rules;
    const auto refuse = [&](std::string_view key, std::string_view value) {
        const std::string feature = join({"`", key, ": ", value, "`"});
        const Span place = place_of_header(program, key);
        if (place == Span{}) throw InputError(feature + " can't be exported to Promela");
        refuse_feature(program, place, feature);
    };
    if (rules.memory != MemoryModel::sequential) refuse("Memory", name_of(rules.memory));
    if (rules.allow_reorder) refuse("Allow", "reorder");
    if (rules.allow_hoist) refuse("Allow", "hoist");
    for (const WinKind kind : {WinKind::data_race, WinKind::stuck, WinKind::starvation}) {
        if (rules.goals.has(kind)) refuse("Goal", name_of(kind));
    }
    if (program.threads.size() > most_processes) {
        refuse_feature(program, program.threads.back().heading, "a level of more than 254 threads");
    }
}

class Model {
public:
    Model(const Program& program, bool holds_others)
        : program_(program), goals_(program.headers.rules.goals), holds_others_(holds_others), shared_(program) {
        std::vector<std::string> names(program.bodies.size());
        for (const Thread& thread : program.threads) {
            if (!names[thread.body].empty()) continue;
            const bool shares_body = &thread != &program.threads.back() && (&thread + 1)->body == thread.body;
            names[thread.body] = shared_.variables().fresh_name(shares_body ? thread.section : thread.name);
        }
        std::vector<std::size_t> bytes(program.bodies.size());
        for (const Thread& thread : program.threads) {
            if (bytes[thread.body] == 0) bytes[thread.body] = add_proctype(thread, names[thread.body]);
            vector_bytes_ += bytes[thread.body];
            starts_.statement("run " + names[thread.body] + "()");
        }
    }

    [[nodiscard]] bool needs_to_hold_others() const { return needs_to_hold_others_; }

    [[nodiscard]] std::string text() {
        std::string model = heading() + std::string(common_definitions) + endings();
        std::set<std::string_view> defined;
        for (const Pool& pool : shared_.pools()) {
            const std::string_view definitions = definitions_of(pool.type.object());
            if (defined.insert(definitions).second) model += definitions;
        }
        return join(
            {model, "\n", shared_.variables().declarations().text(), proctypes_.text(), "\n", referee().text()});
    }

private:
    // Gives its share of the state vector.
    std::size_t add_proctype(const Thread& thread, const std::string& name) {
        Process process(program_, shared_, holds_others_, budget_);
        Script body = thread_script(process, thread);
        needs_to_hold_others_ = needs_to_hold_others_ || process.out.needs_to_hold_others();
        proctypes_.line("");
        proctypes_.line(quotation(program_, thread.heading));
        proctypes_.line(join({"proctype ", name, "() provided (!over",
                              holds_others_ ? " && (holder == 0 || holder == _pid)" : "", ") {"}));
        proctypes_.append(process.variables.declarations(), 1);
        proctypes_.append(std::move(body), 1);
        proctypes_.line("}");
        return process.variables.bytes() + bytes_around_a_process;
    }

    [[nodiscard]] std::string heading() const {
        std::string goals;
        for (const WinKind kind : kinds_in(goals_)) goals += join({goals.empty() ? "" : ", ", name_of(kind)});
        Script lines;
        lines.line(comment(program_.headers.title));
        lines.line(comment("An assertion fails exactly when the level can be won by: " + goals + "."));
        lines.line(comment("spin -a model.pml && cc -O2 -fwrapv -o pan pan.c && ./pan -m1000000"));
        const std::size_t bytes = vector_bytes_ + shared_.variables().bytes() + 4 * bytes_around_a_process;
        if (bytes >= default_vector_bytes)
            lines.line("c_decl {\n\\#define VECTORSZ " + std::to_string(2 * bytes) + "\n}");
        lines.line("");
        lines.line("#define PIDS " + std::to_string(program_.threads.size() + 1));
        lines.line("#define CAPACITY " + std::to_string(program_.headers.rules.capacity));
        return lines.text();
    }

    [[nodiscard]] std::string endings() const {
        const auto ending = [&](std::string_view name, WinKind kind) {
            return join({"#define ", name, "(test) ", goals_.has(kind) ? "assert" : "stop_unless", "(test)\n"});
        };
        return join({ending("fails_unless", WinKind::failure), ending("throws_unless", WinKind::exception),
                     ending("unsafe_unless", WinKind::unsafe_call),
                     goals_.has(WinKind::critical_section) ? critical_section_definitions : "",
                     holds_others_
                         ? "byte holder;  /* the thread whose step has written, and may yet end the program */\n"
                         : ""});
    }

    Script referee() {
        int owed = 0;
        for (const Thread& thread : program_.threads) owed += thread.is_background ? 0 : 1;
        Script start = shared_.set_up();
        start.statement("unfinished = " + std::to_string(owed));
        start.append(starts_);
        Script body;
        body.atomic(std::move(start));
        body.line("do");
        if (goals_.has(WinKind::invariant)) {
            for (const Expr& condition : program_.invariants) watch(condition, body);
        }
        body.line(goals_.has(WinKind::deadlock) ? ":: timeout -> assert(over || unfinished == 0)  /* deadlock */"
                                                : ":: timeout  /* deadlock is no win */");
        body.line("od");
        Script init;
        init.line(comment("Starts the threads, and then watches for a state that wins."));
        init.line("init {");
        init.append(std::move(body), 1);
        init.line("}");
        return init;
    }

    void watch(const Expr& condition, Script& options) {
        Process process(program_, shared_, false, budget_);
        const std::string holds = invariant_text(process, condition);
        options.line(join({":: !over && ", holds_others_ ? "holder == 0 && " : "", "!(", holds, ") -> assert(false)  ",
                           quotation(program_, condition.span)}));
    }

    const Program& program_;
    Goals goals_;
    bool holds_others_;
    SharedStorage shared_;
    Script proctypes_;
    Script starts_;
    std::size_t budget_ = most_model_bytes;
    std::size_t vector_bytes_ = 0;
    bool needs_to_hold_others_ = false;
};

}  // namespace

std::string export_model(const Program& program) {
    refuse_other_rules(program);
    Model plain(program, false);
    return plain.needs_to_hold_others() ? Model(program, true).text() : plain.text();
}

}  // namespace interleave::promela
