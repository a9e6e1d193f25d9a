#include "src/lower/statements.h"

#include <algorithm>
#include <limits>
#include <map>

#include "src/lower/calls.h"
#include "src/lower/expressions.h"
#include "src/lower/runs.h"

namespace interleave {
namespace {

class StatementLowering {
public:
    explicit StatementLowering(Lowering& lowering) : lowering_(lowering), code_(lowering.code), out_(lowering.out) {}

    void lower_body() {
        enclosing_.push_back({.kind = Enclosing::Kind::body});
        lower_statement(lowering_.body->block);
        out_.bind(enclosing_.back().exits[{0, false}]);
    }

private:
    // Where a `break`, `continue` or `return` goes: an entry of `enclosing_`, and whether to repeat it.
    using Destination = std::pair<std::size_t, bool>;

    struct Enclosing {
        enum class Kind : std::uint8_t { body, loop, switch_on, cleanup };
        Kind kind = Kind::body;
        std::map<Destination, Label> exits;
    };

    void lower_statement(const Stmt& stmt) {
        const int outside = out_.shape();
        open_scope(stmt);
        switch (stmt.kind) {
            case StmtKind::empty:
            case StmtKind::declare:
            case StmtKind::evaluate:
            case StmtKind::throw_exception: lower_simple(stmt); break;
            case StmtKind::block: lower_block(stmt.children); break;
            case StmtKind::if_else: lower_if(stmt); break;
            case StmtKind::switch_on: lower_switch(stmt); break;
            case StmtKind::case_label: break;
            case StmtKind::while_loop:
            case StmtKind::do_loop:
            case StmtKind::for_loop: lower_loop(stmt); break;
            case StmtKind::break_out:
            case StmtKind::continue_loop:
            case StmtKind::return_from: lower_jump(stmt); break;
            case StmtKind::lock:
            case StmtKind::try_finally: lower_guarded(stmt); break;
            case StmtKind::await:
            case StmtKind::atomic: lower_indivisible(stmt); break;
        }
        out_.pop_to(outside);
    }

    void lower_block(std::span<const Stmt> statements) {
        lower_sequence(lowering_, statements, [this](const Stmt& stmt) { lower_statement(stmt); });
    }

    // All of a scope's locals exist from its start, as zeros, so that their declarations can be swapped.
    void open_scope(const Stmt& stmt) {
        const int outside = out_.shape();
        for (const int index : stmt.scope) {
            const Local& local = lowering_.body->locals[index];
            const int slots = local.is_constant ? 0 : code_.layout.slot_count(local.type);
            const Place place{.type = local.type,
                              .variable = static_cast<int>(code_.variable_names.size()),
                              .touches = {out_.height(), slots}};
            code_.variable_names.push_back(&local.name);
            if (!local.is_constant) {
                out_.push({.role = StackEntry::Role::local,
                           .slots = slots,
                           .declared_by = std::numeric_limits<int>::max(),
                           .type = local.type,
                           .local = &local});
            }
            lowering_.locals[index] = {place, local.is_constant ? -1 : out_.shape()};
        }
        const int inside = out_.shape();
        out_.pop_to(outside);
        if (const int slots = out_.height(inside) - out_.height(); slots > 0)
            out_.emit({.op = Op::clear, .count = slots});
        out_.pop_to(inside);
    }

    void lower_simple(const Stmt& stmt) {
        out_.begin_statement(stmt, stmt.head);
        for (const int index : stmt.declared) {
            const Binding& binding = lowering_.locals[index];
            if (binding.entry >= 0) code_.entries[binding.entry].declared_by = out_.statement();
            note_mention(lowering_, binding.place.variable);
            note_access(lowering_, binding.place, false, true);
        }
        for (const Mention& mention : stmt.folded)
            note_mention(lowering_, mention.is_global ? mention.index : lowering_.locals[mention.index].place.variable);
        for (const Expr& expr : stmt.exprs) lower_effect(lowering_, expr);
        if (stmt.kind == StmtKind::throw_exception) out_.emit({.op = Op::throw_exception});
    }

    // `loop` is the one whose test it is, if any.
    void lower_test(const Stmt& stmt, Label& otherwise, int loop = -1) {
        const int outside = out_.shape();
        out_.begin_statement(stmt, stmt.head).loop = loop;
        lower_value(lowering_, stmt.exprs[0]);
        out_.emit_jump(Op::jump_if_false, otherwise);
        out_.pop_to(outside);
    }

    // A chain of `else if` is a loop here, however long it is.
    void lower_if(const Stmt& stmt) {
        Label done;
        const Stmt* link = &stmt;
        while (link != nullptr && link->kind == StmtKind::if_else) {
            Label otherwise;
            lower_test(*link, otherwise);
            lower_statement(link->children[0]);
            link = link->children.size() > 1 ? &link->children[1] : nullptr;
            if (link != nullptr) out_.emit_jump(Op::jump, done);
            out_.bind(otherwise);
        }
        if (link != nullptr) lower_statement(*link);
        out_.bind(done);
    }

    void lower_switch(const Stmt& stmt) {
        const int outside = out_.shape();
        out_.begin_statement(stmt, stmt.head);
        lower_value(lowering_, stmt.exprs[0]);
        const auto is_label = [](const Stmt& child) { return child.kind == StmtKind::case_label; };
        std::map<const Stmt*, Label> cases;
        const Stmt* fallback = nullptr;
        for (const Stmt& child : stmt.children) {
            if (!is_label(child)) continue;
            if (child.exprs.empty()) {
                fallback = &child;
            } else {
                out_.emit_jump(Op::jump_if_case, cases[&child], child.exprs[0].value);
            }
        }
        out_.pop_to(outside);
        out_.emit_jump(Op::jump, cases[fallback]);

        enclosing_.push_back({.kind = Enclosing::Kind::switch_on});
        for (auto label = stmt.children.begin(); label != stmt.children.end();) {
            const auto next_label = std::find_if(label + 1, stmt.children.end(), is_label);
            out_.bind(cases[&*label]);
            lower_block({label + 1, next_label});
            label = next_label;
        }
        out_.bind(cases[nullptr]);
        out_.bind(enclosing_.back().exits[{enclosing_.size() - 1, false}]);
        enclosing_.pop_back();
    }

    void lower_loop(const Stmt& stmt) {
        const bool is_for = stmt.kind == StmtKind::for_loop;
        const bool tests_last = stmt.kind == StmtKind::do_loop;
        if (is_for) lower_statement(stmt.children[0]);
        const int start = out_.here();
        const auto loop = static_cast<int>(code_.loops.size());
        code_.loops.emplace_back();
        Label done;
        if (!tests_last) lower_test(stmt, done, loop);

        const std::size_t depth = enclosing_.size();
        enclosing_.push_back({.kind = Enclosing::Kind::loop});
        lower_statement(stmt.children.back());
        std::map<Destination, Label> exits = std::move(enclosing_.back().exits);
        enclosing_.pop_back();

        out_.bind(exits[{depth, true}]);
        if (is_for) lower_statement(stmt.children[1]);
        if (tests_last) lower_test(stmt, done, loop);
        out_.emit({.op = Op::jump, .target = start});
        code_.loops[loop].instructions = {start, out_.here() - start};
        out_.bind(done);
        out_.bind(exits[{depth, false}]);
    }

    void lower_jump(const Stmt& stmt) {
        const int outside = out_.shape();
        out_.begin_statement(stmt, stmt.head);
        if (!stmt.exprs.empty()) {
            lower_value(lowering_, stmt.exprs[0]);
            out_.emit({.op = Op::move_down, .slot = Slot{0}, .count = out_.top().slots});
            out_.pop_to(outside);
        }
        const auto is_destination = [&](Enclosing::Kind kind) {
            if (stmt.kind == StmtKind::return_from) return kind == Enclosing::Kind::body;
            return kind == Enclosing::Kind::loop ||
                   (kind == Enclosing::Kind::switch_on && stmt.kind == StmtKind::break_out);
        };
        std::size_t destination = enclosing_.size() - 1;
        while (!is_destination(enclosing_[destination].kind)) --destination;
        leave({destination, stmt.kind == StmtKind::continue_loop});
    }

    // Goes to the destination, or to the innermost cleanup on the way, which then carries on.
    void leave(Destination destination) {
        std::size_t next = enclosing_.size() - 1;
        while (next != destination.first && enclosing_[next].kind != Enclosing::Kind::cleanup) --next;
        out_.emit_jump(Op::jump, enclosing_[next].exits[destination]);
    }

    // A `lock` or `try`, with one copy of its cleanup for each place that it can be left for.
    void lower_guarded(const Stmt& stmt) {
        if (stmt.kind == StmtKind::lock) {
            out_.begin_statement(stmt, stmt.head);
            lower_value(lowering_, stmt.exprs[0]);
            out_.top().role = StackEntry::Role::hidden;
            out_.emit(object_instruction(lowering_, Builtin::monitor_enter, stmt.exprs[0]));
        }
        const int inside = out_.shape();
        enclosing_.push_back({.kind = Enclosing::Kind::cleanup});
        lower_statement(stmt.children[0]);
        const std::map<Destination, Label> exits = std::move(enclosing_.back().exits);
        enclosing_.pop_back();

        lower_cleanup(stmt);
        Label done;
        if (!exits.empty()) out_.emit_jump(Op::jump, done);
        for (const auto& [destination, label] : exits) {
            out_.pop_to(inside);
            out_.bind(label);
            lower_cleanup(stmt);
            leave(destination);
        }
        out_.bind(done);
    }

    void lower_cleanup(const Stmt& stmt) {
        if (stmt.kind == StmtKind::try_finally) {
            lower_statement(stmt.children[1]);
            return;
        }
        out_.begin_statement(stmt, stmt.tail);
        out_.emit(object_instruction(lowering_, Builtin::monitor_exit, stmt.exprs[0]));
        out_.pop_to(out_.top().below);
    }

    void lower_indivisible(const Stmt& stmt) {
        out_.begin_statement(stmt, stmt.head);
        const Surroundings outer = out_.surroundings();
        const bool is_atomic = stmt.kind == StmtKind::atomic;
        out_.set_surroundings({.whole = true, .in_atomic = outer.in_atomic || is_atomic});
        if (is_atomic) {
            out_.emit({.op = Op::begin_atomic});
            lower_statement(stmt.children[0]);
        } else {
            lower_value(lowering_, stmt.exprs[0]);
            out_.emit({.op = Op::await, .expr = stmt.exprs.data()});
        }
        out_.set_surroundings(outer);
    }

    Lowering& lowering_;
    Code& code_;
    Emitter& out_;
    std::vector<Enclosing> enclosing_;
};

}  // namespace

void lower_body(Lowering& lowering) {
    StatementLowering(lowering).lower_body();
}

}  // namespace interleave
