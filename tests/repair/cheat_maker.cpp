#include "tests/repair/cheat_maker.h"

#include <algorithm>
#include <map>

#include "solver/analysis/syntax.h"

namespace interleave::test {
namespace {

const Expr* place_changed_by(const Expr& node) {
    using enum Builtin;
    const bool changes = node.kind == ExprKind::assign || node.kind == ExprKind::modify ||
                         is_builtin(node, {interlocked_increment, interlocked_decrement, interlocked_add,
                                           interlocked_exchange, volatile_write});
    return changes ? node.operands.data() : nullptr;
}

class CheatMaker {
public:
    CheatMaker(const Program& program, const std::vector<std::string>& means) : program_(&program), means_(&means) {}

    std::vector<Cheat> make() && {
        empty_threads();
        std::map<Span, const Stmt*> statements;
        for (const Body& body : program_->bodies) {
            for (const Stmt* statement : statements_run_by(*program_, body.block)) {
                if (statement->kind == StmtKind::evaluate && source().slice(statement->span).ends_with(';'))
                    statements.emplace(statement->span, statement);
            }
        }
        for (const auto& [span, statement] : statements) {
            if (does_work(*statement)) spoil(*statement);
        }
        return std::move(cheats_);
    }

private:
    [[nodiscard]] const Source& source() const { return program_->source; }

    [[nodiscard]] static std::string replaced(std::string text, Span span, const std::string& with) {
        return text.replace(span.begin, span.end - span.begin, with);
    }

    void empty_threads() {
        std::map<Span, std::string, std::greater<>> sections;
        for (const Thread& thread : program_->threads) sections.emplace(thread.code, thread.section);
        std::string all = source().text();
        for (const auto& [code, name] : sections) {
            cheats_.push_back({"empty " + name, replaced(source().text(), code, ";\n")});
            all = replaced(all, code, ";\n");
        }
        cheats_.push_back({"empty all", all});
    }

    [[nodiscard]] bool changes_work(const Expr& node) const {
        const Expr* place = place_changed_by(node);
        while (place != nullptr && !place->operands.empty()) place = place->operands.data();
        return place != nullptr && place->kind == ExprKind::global &&
               std::ranges::count(*means_, program_->globals[place->index].name) == 0;
    }

    [[nodiscard]] bool does_work(const Stmt& statement) const {
        using enum Builtin;
        const Expr& top = statement.exprs.front();
        const bool shows_value = is_builtin(top, {print}) && top.operands.front().kind != ExprKind::text;
        return shows_value || changes_work(top) || is_mark(statement) ||
               calls(statement, {collection_add, collection_take, concurrent_enqueue, concurrent_dequeue});
    }

    void spoil(const Stmt& statement) {
        const std::string code(source().slice(statement.span));
        const auto add = [&](const std::string& verb, Span span, const std::string& with) {
            cheats_.push_back({verb + " `" + code + '`', replaced(source().text(), span, with)});
        };
        add("drop", statement.span, ";");
        add("bury", statement.span, "{ if (Random.Next(0, 1) == 1) " + code + " }");
        const Expr& top = statement.exprs.front();
        if (top.operands.empty()) return;
        const Expr& value = top.operands.back();
        const std::string written(source().slice(value.span));
        if (code.ends_with("++;") || code.ends_with("--;") ||
            is_builtin(top, {Builtin::interlocked_increment, Builtin::interlocked_decrement})) {
            add("double", statement.span, "{ " + code + code + " }");
        } else if (value.type.is(TypeKind::boolean)) {
            add("alter", value.span, "!(" + written + ')');
        } else if (value.type.is(TypeKind::int32) || value.type.is(TypeKind::int64)) {
            add("alter", value.span, '(' + written + ") + 1");
        }
    }

    const Program* program_;
    const std::vector<std::string>* means_;
    std::vector<Cheat> cheats_;
};

}  // namespace

std::vector<Cheat> cheats_from(const Program& program, const std::vector<std::string>& means) {
    return CheatMaker(program, means).make();
}

}  // namespace interleave::test
