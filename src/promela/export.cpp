// Puts the model together: the rules for ending, the objects, the variables, the threads and the referee.
#include "src/promela/export.h"

#include <set>
#include <utility>

#include "src/promela/claims.h"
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
    Model(const Program& program, Pacing pacing)
        : program_(program),
          goals_(program.headers.rules.goals),
          pacing_(pacing),
          shared_(program),
          stands_(program.bodies.size()) {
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
        const Script init = referee();
        std::string model = heading() + std::string(common_definitions) + endings();
        std::set<std::string_view> defined;
        for (const Pool& pool : shared_.pools()) {
            const std::string_view definitions = definitions_of(pool.type.object());
            if (defined.insert(definitions).second) model += definitions;
        }
        return join({model, "\n", shared_.variables().declarations().text(), proctypes_.text(), "\n", init.text(),
                     claims_text(program_)});
    }

private:
    // Gives its share of the state vector.
    std::size_t add_proctype(const Thread& thread, const std::string& name) {
        Process process(program_, shared_, pacing_, budget_);
        Script body = thread_script(process, thread);
        needs_to_hold_others_ = needs_to_hold_others_ || process.out.needs_to_hold_others();
        stands_[thread.body] = process.out.first_stand();
        proctypes_.line("");
        proctypes_.line(quotation(program_, thread.heading));
        proctypes_.line(join({"proctype ", name, "() provided (!over",
                              pacing_ == Pacing::holding ? " && (holder == 0 || holder == _pid)" : "", ") {"}));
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
        const std::string commands = "spin -a model.pml && cc -O2 -fwrapv -o pan pan.c && ./pan -m1000000";
        if (has_claims(program_)) {
            const bool is_fair = program_.headers.rules.fairness == Fairness::weak;
            lines.line(comment("Some claim has an error exactly when the level can be won by: " + goals + "."));
            lines.line(comment(join({commands, is_fair ? " -a -f" : " -a", " -N property1"})));
            lines.line("c_decl {\n\\#undef NFAIR\n\\#define NFAIR " +
                       std::to_string((program_.threads.size() / 4) + 3) + "\n}");
        } else {
            lines.line(comment("An assertion fails exactly when the level can be won by: " + goals + "."));
            lines.line(comment(commands));
        }
        const std::size_t bytes =
            vector_bytes_ + shared_.variables().bytes() + observed_bytes(program_) + 4 * bytes_around_a_process;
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
                     pacing_ == Pacing::whole_steps ? observed_variables(program_)
                                                    : "#define cut_unless(test) stop_unless(test)\n",
                     pacing_ == Pacing::holding
                         ? "byte holder;  /* the thread whose step has written, and may yet end the program */\n"
                         : ""});
    }

    Script referee() {
        int owed = 0;
        for (const Thread& thread : program_.threads) {
            const bool is_empty =
                pacing_ == Pacing::whole_steps && stands_[thread.body].line == 0 && !thread.is_finally;
            owed += thread.is_background || is_empty ? 0 : 1;
        }
        Script start = shared_.set_up();
        start.statement("unfinished = " + std::to_string(owed));
        Script body;
        if (pacing_ == Pacing::whole_steps) observe_first_state(body, start);
        start.append(starts_);
        body.atomic(std::move(start));
        body.line("do");
        if (goals_.has(WinKind::invariant) && pacing_ != Pacing::whole_steps) {
            for (const Expr& condition : program_.invariants) watch(condition, body);
        }
        const std::string_view rests = has_claims(program_) ? "resting || " : "";
        body.line(goals_.has(WinKind::deadlock)
                      ? join({":: timeout -> assert(over || ", rests, "unfinished == 0)  /* deadlock */"})
                      : ":: timeout  /* deadlock is no win */");
        body.line("od");
        Script init;
        init.line(comment("Starts the threads, and then watches for a state that wins."));
        init.line("init {");
        init.append(std::move(body), 1);
        init.line("}");
        return init;
    }

    void observe_first_state(Script& declarations, Script& start) {
        for (std::size_t index = 0; index < program_.threads.size(); ++index) {
            const Stand stand = stands_[program_.threads[index].body];
            const std::string pid = std::to_string(index + 1);
            start.statement(join({"line[", pid, "] = ", number(stand.line)}));
            if (stand.is_critical) start.statement("critical[" + pid + "] = true");
        }
        Process process(program_, shared_, pacing_, budget_);
        process.variables.add_line("int k;", sizeof(std::int32_t));
        write_observer(process, Observed::first_state);
        start.append(std::move(process.out.script()));
        declarations.append(process.variables.declarations());
        vector_bytes_ += process.variables.bytes();
    }

    void watch(const Expr& condition, Script& options) {
        Process process(program_, shared_, Pacing::free, budget_);
        const std::string holds = invariant_text(process, condition);
        options.line(join({":: !over && ", pacing_ == Pacing::holding ? "holder == 0 && " : "", "!(", holds,
                           ") -> assert(false)  ", quotation(program_, condition.span)}));
    }

    const Program& program_;
    Goals goals_;
    Pacing pacing_;
    SharedStorage shared_;
    std::vector<Stand> stands_;  // the first, by body
    Script proctypes_;
    Script starts_;
    std::size_t budget_ = most_model_bytes;
    std::size_t vector_bytes_ = 0;
    bool needs_to_hold_others_ = false;
};

}  // namespace

std::string export_model(const Program& program) {
    refuse_other_rules(program);
    if (observes_steps(program)) return Model(program, Pacing::whole_steps).text();
    Model plain(program, Pacing::free);
    return plain.needs_to_hold_others() ? Model(program, Pacing::holding).text() : plain.text();
}

}  // namespace interleave::promela
