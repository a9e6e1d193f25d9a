#include "src/language/bind/properties.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "src/language/bind/evaluate.h"
#include "src/language/bind/expressions.h"
#include "src/language/parse/formula_parser.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

// The lines at which a thread can stand: those of its statements and its methods', but for the inside of a step.
class StandingLines {
public:
    StandingLines(const Program& program, const Body& body) : program_(program) { add(body.block); }

    [[nodiscard]] const std::set<int>& lines() const { return lines_; }

private:
    void add(const Stmt& stmt) {
        const bool takes_step =
            stmt.kind != StmtKind::block && stmt.kind != StmtKind::try_finally && stmt.kind != StmtKind::case_label;
        if (takes_step) add(stmt.head);
        if (stmt.kind == StmtKind::lock) add(stmt.tail);
        if (stmt.kind == StmtKind::atomic || stmt.kind == StmtKind::await) return;
        for (const Expr& expr : stmt.exprs) add(expr);
        for (const Stmt& child : stmt.children) add(child);
    }

    void add(const Expr& expr) {
        if (expr.kind == ExprKind::call && methods_.insert(expr.index).second)
            add(program_.methods[expr.index].body.block);
        for (const Expr& operand : expr.operands) add(operand);
    }

    void add(Span statement) { lines_.insert(program_.source.position(statement.begin).line); }

    const Program& program_;
    std::set<int> lines_;
    std::set<int> methods_;
};

class PropertyBinder {
public:
    PropertyBinder(Globals& globals, Program& program) : globals_(globals), program_(program), scope_(program) {}

    void add(const FormulaText& text) {
        const NameUses use_of = [&](std::string_view name) {
            const Symbol* symbol = globals_.declared(name);
            if (symbol == nullptr) return NameUse::none;
            return symbol->kind == SymbolKind::method ? NameUse::method : NameUse::variable;
        };
        FormulaSyntax syntax = parse_formula(program_.source, text, use_of, globals_.warnings());
        Formula formula{.parts = std::move(syntax.parts)};
        for (FormulaPart& part : formula.parts) {
            if (part.connective != Connective::atom) continue;
            const Atom atom = bind(syntax.atoms[part.left], part.span);
            part.left = static_cast<int>(std::ranges::find(formula.atoms, atom) - formula.atoms.begin());
            if (part.left == std::ssize(formula.atoms)) formula.atoms.push_back(atom);
        }
        if (formula.atoms.size() > limits::formula_atoms)
            refuse(formula.span(), past_limit("the number of different atoms in this formula", limits::formula_atoms));
        if (program_.properties.size() == limits::properties)
            refuse(formula.span(), past_limit("the number of properties", limits::properties));
        if (std::ranges::none_of(formula.parts, is_temporal, &FormulaPart::connective))
            globals_.warnings().add(formula.span(),
                                    "with no `always`, `eventually` or `until`, this speaks only of the first state");
        program_.properties.push_back(std::move(formula));
    }

private:
    Atom bind(const AtomSyntax& syntax, Span span) {
        if (syntax.kind == AtomKind::condition) {
            const auto [known, is_new] =
                conditions_.try_emplace(program_.source.slice(span), static_cast<int>(program_.conditions.size()));
            if (is_new) program_.conditions.push_back(bind_value_as({globals_, scope_}, syntax.value, bool_type));
            return {.index = known->second};
        }
        Atom atom{.kind = syntax.kind, .index = thread_of(syntax)};
        if (atom.kind == AtomKind::at) atom.line = line_of(syntax.line, program_.threads[atom.index]);
        return atom;
    }

    int constant(const Node& node, std::string_view role) {
        return static_cast<int>(constant_value(program_, bind_value_as({globals_, scope_}, node, int_type), role));
    }

    int thread_of(const AtomSyntax& syntax) {
        const std::vector<Thread>& threads = program_.threads;
        const Span span = program_.source.span_of(syntax.section);
        const auto first = std::ranges::find(threads, syntax.section, &Thread::section);
        if (first == threads.end()) {
            Names sections;
            for (const Thread& thread : threads) {
                if (sections.empty() || sections.back() != thread.section) sections.push_back(thread.section);
            }
            refuse(span, in_ticks(syntax.section) + " is no thread of this level" +
                             nearest_or_choices(syntax.section, sections));
        }
        const bool is_family = first->name != first->section;
        if (is_family != syntax.value.is_present()) {
            refuse(span, in_ticks(syntax.section) +
                             (is_family ? " is a family of threads; name one, as in " + in_ticks(first->name)
                                        : " is a single thread, so it takes no index"));
        }
        const int index = is_family ? constant(syntax.value, "a thread's index") : 0;
        const auto count = std::ranges::count(threads, syntax.section, &Thread::section);
        if (index < 0 || index >= count) {
            refuse(syntax.value.span, "the indexes of " + in_ticks(syntax.section) + " go from 0 to " +
                                          std::to_string(count - 1) + ", and this is " + std::to_string(index));
        }
        return static_cast<int>(first - threads.begin()) + index;
    }

    int line_of(const Node& node, const Thread& thread) {
        const int line = constant(node, "a line's number");
        const std::set<int>& lines =
            lines_.try_emplace(thread.body, program_, program_.bodies[thread.body]).first->second.lines();
        if (lines.contains(line)) return line;
        const auto nearest = std::ranges::min_element(lines, {}, [&](Value each) { return std::abs(each - line); });
        refuse(node.span, "no step of " + in_ticks(thread.name) + " starts on line " + std::to_string(line) +
                              (nearest == lines.end() ? "" : "; the nearest is on line " + std::to_string(*nearest)));
    }

    [[noreturn]] void refuse(Span span, const std::string& cause) const { globals_.typing().refuse(span, cause); }

    Globals& globals_;
    Program& program_;
    Scope scope_;
    std::map<std::string_view, int> conditions_;
    std::map<int, StandingLines> lines_;  // by body
};

}  // namespace

void bind_properties(Globals& globals, std::span<const FormulaText> texts, Program& program) {
    PropertyBinder binder(globals, program);
    for (const FormulaText& text : texts) binder.add(text);
}

}  // namespace interleave::language
