// Compiles statements.
#include <algorithm>
#include <limits>

#include "src/lower/compiler.h"

namespace interleave {

// `activation` comes with its parameters bound.
void Compiler::compile_body(const Body& body, Activation activation) {
    activation.body = &body;
    activation.locals.resize(body.locals.size());
    activations_.push_back(std::move(activation));
    enclosing_.push_back({.kind = Enclosing::Kind::body, .frame = top_});
    compile_statement(body.block);
    bind(enclosing_.back().exits[{enclosing_.size() - 1, false}]);
    enclosing_.pop_back();
    activations_.pop_back();
}

// All of a scope's locals exist from its start, as zeros, so that their declarations can be swapped.
void Compiler::open_scope(const Stmt& stmt) {
    const int outside = top_;
    for (const int index : stmt.scope) {
        const Local& local = activations_.back().body->locals[index];
        const int slots = local.is_constant ? 0 : code_.layout.slot_count(local.type);
        const Place place{.type = local.type,
                          .variable = static_cast<int>(code_.variable_names.size()),
                          .touches = {height(), slots}};
        code_.variable_names.push_back(&local.name);
        if (!local.is_constant) {
            push_frame({.role = Frame::Role::local,
                        .slots = slots,
                        .declared_by = std::numeric_limits<int>::max(),
                        .type = local.type,
                        .local = &local});
        }
        activations_.back().locals[index] = {place, local.is_constant ? -1 : top_};
    }
    if (height() == height(outside)) return;
    code_.instructions[emit({.op = Op::resize, .count = height()})].frame = outside;
}

void Compiler::compile_statement(const Stmt& stmt) {
    const Descent descent(*this, stmt.head);
    const int outside = top_;
    open_scope(stmt);
    switch (stmt.kind) {
        case StmtKind::empty:
        case StmtKind::declare:
        case StmtKind::evaluate:
        case StmtKind::throw_exception: compile_simple(stmt); break;
        case StmtKind::block: compile_sequence(stmt.children); break;
        case StmtKind::if_else: compile_if(stmt); break;
        case StmtKind::switch_on: compile_switch(stmt); break;
        case StmtKind::case_label: break;
        case StmtKind::while_loop:
        case StmtKind::do_loop:
        case StmtKind::for_loop: compile_loop(stmt); break;
        case StmtKind::break_out:
        case StmtKind::continue_loop:
        case StmtKind::return_from: compile_jump(stmt); break;
        case StmtKind::lock:
        case StmtKind::try_finally: compile_guarded(stmt); break;
        case StmtKind::await:
        case StmtKind::atomic: compile_indivisible(stmt); break;
    }
    shrink_to(outside);
}

void Compiler::compile_simple(const Stmt& stmt) {
    begin_statement(stmt, stmt.head);
    for (const int index : stmt.declared) {
        const Binding& binding = activations_.back().locals[index];
        if (binding.frame >= 0) code_.frames[binding.frame].declared_by = statement_;
        note_mention(binding.place.variable);
        note_access(binding.place, false, true);
    }
    for (const Mention& mention : stmt.folded) {
        note_mention(mention.is_global ? mention.index : activations_.back().locals[mention.index].place.variable);
    }
    for (const Expr& expr : stmt.exprs) compile_effect(expr);
    if (stmt.kind == StmtKind::throw_exception) emit({.op = Op::throw_exception});
}

void Compiler::compile_test(const Stmt& stmt, Op jump, Label& label) {
    const int outside = top_;
    begin_statement(stmt, stmt.head);
    compile_value(stmt.exprs[0]);
    emit_jump(jump, label);
    top_ = outside;
}

// A chain of `else if` is a loop here, however long it is.
void Compiler::compile_if(const Stmt& stmt) {
    Label done;
    const Stmt* link = &stmt;
    while (link != nullptr && link->kind == StmtKind::if_else) {
        Label otherwise;
        compile_test(*link, Op::jump_if_false, otherwise);
        compile_statement(link->children[0]);
        link = link->children.size() > 1 ? &link->children[1] : nullptr;
        if (link != nullptr) emit_jump(Op::jump, done);
        bind(otherwise);
    }
    if (link != nullptr) compile_statement(*link);
    bind(done);
}

void Compiler::compile_switch(const Stmt& stmt) {
    const int outside = top_;
    begin_statement(stmt, stmt.head);
    compile_value(stmt.exprs[0]);
    const auto is_label = [](const Stmt& child) { return child.kind == StmtKind::case_label; };
    std::map<const Stmt*, Label> cases;
    const Stmt* fallback = nullptr;
    for (const Stmt& child : stmt.children) {
        if (!is_label(child)) continue;
        if (child.exprs.empty()) {
            fallback = &child;
        } else {
            emit_jump(Op::jump_if_case, cases[&child], child.exprs[0].value);
        }
    }
    shrink_to(outside);
    emit_jump(Op::jump, cases[fallback]);

    enclosing_.push_back({.kind = Enclosing::Kind::switch_on, .frame = top_});
    for (auto label = stmt.children.begin(); label != stmt.children.end();) {
        const auto next_label = std::find_if(label + 1, stmt.children.end(), is_label);
        bind(cases[&*label]);
        compile_sequence({label + 1, next_label});
        label = next_label;
    }
    bind(cases[nullptr]);
    bind(enclosing_.back().exits[{enclosing_.size() - 1, false}]);
    enclosing_.pop_back();
}

void Compiler::compile_loop(const Stmt& stmt) {
    const bool is_for = stmt.kind == StmtKind::for_loop;
    const bool tests_last = stmt.kind == StmtKind::do_loop;
    if (is_for) compile_statement(stmt.children[0]);
    const int start = here();
    Label done;
    if (!tests_last) compile_test(stmt, Op::jump_if_false, done);

    const std::size_t loop = enclosing_.size();
    enclosing_.push_back({.kind = Enclosing::Kind::loop, .frame = top_});
    compile_statement(stmt.children.back());
    std::map<Destination, Label> exits = std::move(enclosing_.back().exits);
    enclosing_.pop_back();

    bind(exits[{loop, true}]);
    if (is_for) compile_statement(stmt.children[1]);
    if (tests_last) compile_test(stmt, Op::jump_if_false, done);
    emit({.op = Op::jump, .target = start});
    bind(done);
    bind(exits[{loop, false}]);
}

void Compiler::compile_jump(const Stmt& stmt) {
    const int outside = top_;
    begin_statement(stmt, stmt.head);
    if (!stmt.exprs.empty()) {
        compile_value(stmt.exprs[0]);
        emit({.op = Op::move_down, .slot = activations_.back().result_slot, .count = code_.frames[top_].slots});
        top_ = outside;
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
void Compiler::leave(Destination destination) {
    std::size_t next = enclosing_.size() - 1;
    while (next != destination.first && enclosing_[next].kind != Enclosing::Kind::cleanup) --next;
    const int inside = top_;
    shrink_to(enclosing_[next].frame);
    emit_jump(Op::jump, enclosing_[next].exits[destination]);
    top_ = inside;
}

// A `lock` or `try`, with one copy of its cleanup for each place that it can be left for.
void Compiler::compile_guarded(const Stmt& stmt) {
    const int outside = top_;
    if (stmt.kind == StmtKind::lock) {
        begin_statement(stmt, stmt.head);
        compile_value(stmt.exprs[0]);
        code_.frames[top_].role = Frame::Role::hidden;
        Instruction enter = object_instruction(Builtin::monitor_enter, stmt.exprs[0]);
        enter.slot = height();
        emit({.op = Op::copy, .slot = height() - 1, .count = 1});
        const int held = top_;
        push_frame({.slots = 1});
        emit(enter);
        top_ = held;
    }
    const int inside = top_;
    enclosing_.push_back({.kind = Enclosing::Kind::cleanup, .frame = inside});
    compile_statement(stmt.children[0]);
    const std::map<Destination, Label> exits = std::move(enclosing_.back().exits);
    enclosing_.pop_back();

    compile_cleanup(stmt);
    Label done;
    if (!exits.empty()) emit_jump(Op::jump, done);
    for (const auto& [destination, label] : exits) {
        top_ = inside;
        bind(label);
        compile_cleanup(stmt);
        leave(destination);
    }
    bind(done);
    top_ = outside;
}

void Compiler::compile_cleanup(const Stmt& stmt) {
    if (stmt.kind == StmtKind::try_finally) {
        compile_statement(stmt.children[1]);
        return;
    }
    begin_statement(stmt, stmt.tail);
    emit(object_instruction(Builtin::monitor_exit, stmt.exprs[0]));
    top_ = code_.frames[top_].below;
}

void Compiler::compile_indivisible(const Stmt& stmt) {
    begin_statement(stmt, stmt.head);
    const bool was_whole = std::exchange(whole_, true);
    const bool was_in_atomic = in_atomic_;
    if (stmt.kind == StmtKind::atomic) {
        in_atomic_ = true;
        emit({.op = Op::fence});
        compile_statement(stmt.children[0]);
    } else {
        const int outside = top_;
        compile_value(stmt.exprs[0]);
        emit({.op = Op::await, .expr = stmt.exprs.data()});
        top_ = outside;
    }
    whole_ = was_whole;
    in_atomic_ = was_in_atomic;
}

}  // namespace interleave
