#include "src/promela/claims.h"

#include <algorithm>
#include <vector>

#include "src/language/catalog.h"
#include "src/machine/properties.h"
#include "src/promela/expressions.h"

namespace interleave::promela {
namespace {

bool calls_a_method(const Expr& expr) {
    return expr.kind == ExprKind::call || std::ranges::any_of(expr.operands, calls_a_method);
}

// Those of all the claims, each once.
std::vector<Atom> claimed_atoms(const Program& program) {
    std::vector<Atom> atoms;
    for (const Formula& formula : program.properties) {
        for (const Atom& atom : formula.atoms) {
            if (has_claims(program) && std::ranges::count(atoms, atom) == 0) atoms.push_back(atom);
        }
    }
    return atoms;
}

std::string variable_of(const Atom& atom) {
    const std::string index = std::to_string(atom.index);
    switch (atom.kind) {
        case AtomKind::condition: break;
        case AtomKind::ended: return "ended" + index;
        case AtomKind::critical: return "critical" + index;
        case AtomKind::at: return join({"at", index, "_", number(atom.line)});
    }
    return "condition" + index;
}

// Processes start in the order of the threads, after `init`. FINALLY stands at its first statement as soon as the
// others have ended, before it has made a move.
std::string test_of_thread(const Program& program, const Atom& atom) {
    const std::string pid = number(atom.index + 1);
    return join(
        {"(", program.threads[atom.index].is_finally ? "unfinished <= 1 && " : "",
         atom.kind == AtomKind::critical ? "critical[" + pid + "]" : "line[" + pid + "] == " + number(atom.line), ")"});
}

// A claim sees the model's first state, before `init` has run, and SPIN is slow to translate a formula that skips it.
// So the machine gives the first values, and `init` asserts that the model finds the same.
std::string atom_declarations(const Program& program) {
    if (!has_claims(program)) return {};
    const Machine machine(program);
    const State first = machine.first_state();
    StateMemory memory(first);
    AtomReader reader(machine);
    std::string text;
    for (const Atom& atom : claimed_atoms(program)) {
        const bool is_true = reader.valuation({.atoms = {atom}}, first.threads, memory) != 0;
        text += join({"bool ", variable_of(atom), is_true ? " = true;\n" : ";\n"});
    }
    return text;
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

std::string formula_text(const Formula& formula) {
    std::vector<std::string> texts;
    for (const FormulaPart& part : formula.parts) {
        const std::string_view sign = spelling_of(part.connective);
        if (part.connective == Connective::atom) {
            texts.push_back(variable_of(formula.atoms[part.left]));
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
    constexpr std::string_view common = R"(
/* As they are between steps. */
bool cut;             /* a step was cut, so this is no run */
bool resting;         /* some thread has chosen to stay at noncritical_section() */
bool tested;          /* a condition, just before it is asserted */
int line[PIDS];       /* where each thread stands, or 0 once it has ended */
bool critical[PIDS];
#define stand(at, is_critical, yield) line[_pid] = at; critical[_pid] = is_critical; resume = yield
#define cut_unless(test) if :: (test) -> skip :: else -> cut = true; over = true; false fi
)";
    return join({common, atom_declarations(program)});
}

std::size_t observed_bytes(const Program& program) {
    constexpr std::size_t bytes_per_thread = 8;
    return observes_steps(program) ? claimed_atoms(program).size() + (bytes_per_thread * (program.threads.size() + 4))
                                   : 0;
}

void write_observer(Process& process, Observed observed) {
    const Program& program = process.program;
    process.locals.start_afresh();
    if (program.headers.rules.goals.has(WinKind::invariant)) {
        for (const Expr& condition : program.invariants) {
            observe(process, condition, "tested");
            process.out.emit("assert(tested)");
        }
    }
    for (const Atom& atom : claimed_atoms(program)) {
        const std::string result = observed == Observed::first_state ? "tested" : variable_of(atom);
        if (atom.kind == AtomKind::condition) {
            observe(process, program.conditions[atom.index], result);
        } else {
            process.out.emit(result + " = " + test_of_thread(program, atom));
        }
        if (observed == Observed::first_state) process.out.emit("assert(tested == " + variable_of(atom) + ")");
    }
}

// SPIN looks at no state that a claim has ruled out. So where there are other goals, each claim has a part that is
// always true, and that SPIN can't know to be.
std::string claims_text(const Program& program) {
    if (!has_claims(program)) return {};
    const bool has_other_goals = kinds_in(program.headers.rules.goals).size() > 1;
    Script lines;
    for (std::size_t index = 0; index < program.properties.size(); ++index) {
        const Formula& formula = program.properties[index];
        std::string claim = formula_text(formula);
        if (has_collections(program)) claim = "(" + claim + " || (<> cut))";
        if (has_other_goals) claim += " && ([] (zero == 0))";
        lines.line("");
        lines.line(quotation(program, formula.span()));
        lines.line(join({"ltl property", std::to_string(index + 1), " { ", claim, " }"}));
    }
    return lines.text();
}

}  // namespace interleave::promela
