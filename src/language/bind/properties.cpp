#include "src/language/bind/properties.h"

#include <map>
#include <set>
#include <string>

#include "src/language/bind/evaluate.h"
#include "src/language/bind/expressions.h"
#include "src/language/bind/formulas.h"
#include "src/language/parse/expression_parser.h"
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

class CoreAtoms final : public AtomMeanings {
public:
    CoreAtoms(Globals& globals, Program& program) : globals_(globals), program_(program), scope_(program) {}

    int condition(std::span<const Token> code) override {
        const auto [known, is_new] = conditions_.try_emplace(
            program_.source.slice(span_of_tokens(program_.source, code)), static_cast<int>(program_.conditions.size()));
        if (is_new) program_.conditions.push_back(value_of(code, bool_type));
        return known->second;
    }

    int constant(std::span<const Token> code, std::string_view role) override {
        return static_cast<int>(constant_value(program_, value_of(code, int_type), role));
    }

    [[nodiscard]] std::vector<Thread> threads() const override {
        std::vector<Thread> all;
        all.reserve(program_.threads.size());
        for (const interleave::Thread& thread : program_.threads) all.push_back({thread.section, thread.name});
        return all;
    }

    const std::set<int>& lines_of(int thread) override {
        const int body = program_.threads[thread].body;
        return lines_.try_emplace(body, program_, program_.bodies[body]).first->second.lines();
    }

private:
    Expr value_of(std::span<const Token> code, const Type& type) {
        refuse_foreign_tokens(program_.source, code);
        TokenReader in(program_.source, code, nodes_);
        const Node node = ExpressionParser(in).expression();
        if (!in.at(TokenKind::end)) in.refuse("expected an operator, but found " + in_ticks(in.peek().text));
        return bind_value_as({globals_, scope_}, node, type);
    }

    Globals& globals_;
    Program& program_;
    Scope scope_;
    int nodes_ = 0;
    std::map<std::string_view, int> conditions_;
    std::map<int, StandingLines> lines_;  // by body
};

}  // namespace

void bind_properties(Globals& globals, std::span<const FormulaText> texts, Program& program) {
    const NameUses use_of = [&](std::string_view name) {
        const Symbol* symbol = globals.declared(name);
        if (symbol == nullptr) return NameUse::none;
        return symbol->kind == SymbolKind::method ? NameUse::method : NameUse::variable;
    };
    CoreAtoms atoms(globals, program);
    for (const FormulaText& text : texts) {
        add_formula(program.source, parse_formula(program.source, text, use_of, globals.warnings()), atoms,
                    globals.warnings(), program.properties);
    }
}

}  // namespace interleave::language
