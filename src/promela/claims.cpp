#include "src/promela/claims.h"

#include <algorithm>

#include "src/language/catalog.h"
#include "src/promela/expressions.h"

namespace interleave::promela {
namespace {

bool calls_a_method(const Expr& expr) {
    return expr.kind == ExprKind::call || std::ranges::any_of(expr.operands, calls_a_method);
}

// Processes start in the order of the threads, after `init`.
std::string of_thread(std::string_view array, std::size_t thread) {
    return join({array, "[", std::to_string(thread + 1), "]"});
}

// FINALLY stands at its first statement as soon as the others have ended, before it has made a move.
std::string has_started(const Program& program, int thread) {
    return program.threads[thread].is_finally ? "unfinished <= 1 && " : "";
}

std::string atom_text(const Program& program, const Atom& atom) {
    if (atom.kind == AtomKind::condition) return "truth[" + std::to_string(atom.index) + "]";
    const std::string place = atom.kind == AtomKind::critical
                                  ? of_thread("critical", atom.index)
                                  : of_thread("line", atom.index) + " == " + number(atom.line);
    return join({"(", has_started(program, atom.index), place, ")"});
}

std::string_view spelling_of(Connective connective) {
    switch (connective) {
        case Connective::atom: break;
        case Connective::negation: return "!";
        case Connective::conjunction: return "&&";
        case Connective::disjunction: return "||";
        case Connective::implication: return "->";
        case Connective::equivalence: return "<->";
        case Connective::always: return "[]";
        case Connective::eventually: return "<>";
        case Connective::until: return "U";
        case Connective::weak_until: return "W";
        case Connective::release: return "V";
    }
    return {};
}

std::string formula_text(const Program& program, const Formula& formula) {
    std::vector<std::string> texts;
    for (const FormulaPart& part : formula.parts) {
        const std::string_view sign = spelling_of(part.connective);
        if (part.connective == Connective::atom) {
            texts.push_back(atom_text(program, formula.atoms[part.left]));
        } else if (part.right < 0) {
            texts.push_back(join({"(", sign, " ", texts[part.left], ")"}));
        } else {
            texts.push_back(join({"(", texts[part.left], " ", sign, " ", texts[part.right], ")"}));
        }
    }
    return texts.back();
}

bool has_collections(const Program& program) {
    return std::ranges::any_of(program.globals, [](const Global& global) {
        const Type type = global.type.element();
        return type.kind() == TypeKind::object && facts_of(type.object()).is_collection;
    });
}

void observe(Process& process, const Expr& condition, const std::string& result) {
    process.out.script().line(quotation(process.program, condition.span));
    process.out.observe(condition.span, result, [&] { return scalar_of(process, condition); });
}

}  // namespace

bool has_claims(const Program& program) {
    return program.headers.rules.goals.has(WinKind::property) && !program.properties.empty();
}

bool observes_steps(const Program& program) {
    return has_claims(program) || (program.headers.rules.goals.has(WinKind::invariant) &&
                                   std::ranges::any_of(program.invariants, calls_a_method));
}

std::string observed_variables(const Program& program) {
    return join(
        {"\n/* As they are between steps. The arrays by thread are by _pid. */\n"
         "bool ready;           /* the first state has been made */\n"
         "bool cut;             /* a step was cut, so this is no run */\n"
         "bool invariant;\n"
         "bool truth[",
         std::to_string(std::max<std::size_t>(1, program.conditions.size())),
         "];        /* of each condition in a property */\n"
         "int line[PIDS];       /* where a thread stands, or 0 once it has ended */\n"
         "bool critical[PIDS];\n"
         "bool resting;         /* some thread has chosen to stay at noncritical_section() */\n"
         "#define stand(at, is_critical, yield) line[_pid] = at; critical[_pid] = is_critical; resume = yield\n"
         "#define cut_unless(test) if :: (test) -> skip :: else -> cut = true; over = true; false fi\n"});
}

std::size_t observed_bytes(const Program& program) {
    constexpr std::size_t bytes_per_thread = 8;
    return observes_steps(program) ? program.conditions.size() + (bytes_per_thread * (program.threads.size() + 4)) : 0;
}

void write_observer(Process& process) {
    const Program& program = process.program;
    process.locals.start_afresh();
    if (program.headers.rules.goals.has(WinKind::invariant)) {
        for (const Expr& condition : program.invariants) {
            observe(process, condition, "invariant");
            process.out.emit("assert(invariant)");
        }
    }
    for (std::size_t index = 0; index < program.conditions.size() && has_claims(program); ++index)
        observe(process, program.conditions[index], "truth[" + std::to_string(index) + "]");
}

// SPIN looks at no state that a claim has ruled out. So where there are other goals, each claim has a part that is
// always true, and that SPIN can't know to be.
std::string claims_text(const Program& program) {
    if (!has_claims(program)) return {};
    const bool has_other_goals = kinds_in(program.headers.rules.goals).size() > 1;
    Script lines;
    for (std::size_t index = 0; index < program.properties.size(); ++index) {
        const Formula& formula = program.properties[index];
        std::string claim = "(!ready) U (ready && " + formula_text(program, formula) + ")";
        if (has_collections(program)) claim = "(" + claim + ") || (<> cut)";
        if (has_other_goals) claim = "(" + claim + ") && ([] (zero == 0))";
        lines.line("");
        lines.line(quotation(program, formula.span()));
        lines.line(join({"ltl property", std::to_string(index + 1), " { ", claim, " }"}));
    }
    return lines.text();
}

}  // namespace interleave::promela
