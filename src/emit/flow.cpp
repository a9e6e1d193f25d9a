// Writes branches, blocks, jumps and handlers.
#include <algorithm>
#include <unordered_set>

#include "src/emit/writer.h"
#include "src/language/wording.h"

namespace interleave::emit {
namespace {

// A `finally` is copied for each way out, so those within each other multiply.
constexpr int most_instructions = 1'000'000;

const Term& unwrapped(const Term& term) {
    return term.form == Form::statement || term.form == Form::loop ? unwrapped(*term.parts[0]) : term;
}

// Writes all but the last of its terms.
void open_block(Writer& writer, const Term& block) {
    std::unordered_set<const Variable*> initialized;
    bool has_label = false;
    for (const Term* part : block.parts) {
        const Term& inner = unwrapped(*part);
        if (inner.form == Form::label) {
            writer.labels[inner.label] = {writer.code.target(), writer.regions.size()};
            has_label = true;
        }
        if (inner.form == Form::initialize && !has_label) initialized.insert(inner.parts[0]->variable);
    }
    for (const Variable* variable : block.variables) declare(writer, variable, !initialized.contains(variable));
    for (std::size_t i = 0; i + 1 < block.parts.size(); ++i) write_effect(writer, *block.parts[i]);
}

void write_part(Writer& writer, const Term& term, bool gives_value) {
    gives_value ? write_value(writer, term) : write_effect(writer, term);
}

void leave_region(Writer& writer, std::optional<csharp::Label> label) {
    if (!writer.code.is_reached()) return;
    auto& exits = writer.regions.back().exits;
    auto exit = std::ranges::find_if(exits, [&](const auto& known) { return known.first == label; });
    if (exit == exits.end()) exit = exits.emplace(exit, label, writer.code.target());
    writer.code.jump(exit->second);
}

// Any label that is jumped back to starts a loop, which then reaches at least to here.
void extend_loop(Writer& writer, Destination& start) {
    image::Function& function = writer.code.function();
    const int begin = writer.code.position_of(start.target);
    if (function.is_library || begin < 0) return;
    if (!start.loop) {
        start.loop = function.loops.size();
        function.loops.push_back({begin});
    }
    function.loops[*start.loop].end = writer.code.here();
}

void return_saved(Writer& writer) {
    if (!writer.regions.empty()) return leave_region(writer, std::nullopt);
    writer.code.load_local(writer.result_slot, writer.code.function().result_slots);
    writer.code.add(Op::return_value);
}

void write_finally(Writer& writer, const Term& region) {
    if (region.form == Form::atomic) return writer.code.add(Op::end_atomic);
    if (writer.code.here() > most_instructions) {
        return writer.build.report(past_limit("the number of instructions in this method", most_instructions));
    }
    write_effect(writer, *region.parts[1]);
}

void declare_clause(Writer& writer, const Term& clause) {
    if (clause.variable != nullptr) declare(writer, clause.variable, true);
    for (const Variable* variable : clause.variables) {
        if (variable != clause.variable) declare(writer, variable, true);
    }
}

void take_exception(Writer& writer, const Term& clause) {
    if (clause.variable == nullptr) return writer.code.pop(1);
    const int exception = writer.code.save();
    const Spot spot = locate(writer, clause.variable);
    writer.code.load_local(exception);
    store(writer, spot);
}

void write_clause(Writer& writer, const Term& clause, image::Handler handler) {
    Assembler& code = writer.code;
    const At at(writer, clause);
    const std::size_t mark = code.mark();
    if (clause.variable != nullptr) handler.test = writer.build.classes.test_of(writer.concrete(clause.variable->type));
    if (const Term* filter = clause.parts[0]) {
        // The `finally` blocks inside the `try` run after the filter, and still need their locals.
        code.avoid_used_slots();
        handler.filter = code.enter();
        take_exception(writer, clause);
        write_value(writer, *filter);
        code.add(Op::end_filter);
        code.release(mark);
        handler.target = code.enter();
    } else {
        handler.target = code.enter();
        declare_clause(writer, clause);
    }
    take_exception(writer, clause);
    code.function().handlers.push_back(handler);
    write_effect(writer, *clause.parts[1]);
    code.release(mark);
}

}  // namespace

void mark_statement(Writer& writer) {
    if (!writer.code.function().is_library) writer.code.add(Op::statement);
}

void write_branch(Writer& writer, const Term& test, bool sense, Target target) {
    Assembler& code = writer.code;
    if (!code.is_reached()) return;
    const At at(writer, test);
    const std::size_t mark = code.mark();
    if (test.form == Form::unary && test.op == image::Operator::logical_not) {
        write_branch(writer, *test.parts[0], !sense, target);
    } else if (test.form == Form::statement) {
        mark_statement(writer);
        write_branch(writer, *test.parts[0], sense, target);
    } else if (test.form == Form::block && !test.parts.empty()) {
        open_block(writer, test);
        write_branch(writer, *test.parts.back(), sense, target);
    } else if (test.form == Form::conditional && test.parts.size() == 3) {
        const Target otherwise = code.target();
        const Target end = code.target();
        write_branch(writer, *test.parts[0], false, otherwise);
        write_branch(writer, *test.parts[1], sense, target);
        code.jump(end);
        code.bind(otherwise);
        write_branch(writer, *test.parts[2], sense, target);
        code.bind(end);
    } else {
        write_value(writer, test);
        code.jump_if(sense, target);
    }
    code.release(mark);
}

void write_conditional(Writer& writer, const Term& term, bool gives_value) {
    Assembler& code = writer.code;
    const Target otherwise = code.target();
    write_branch(writer, *term.parts[0], false, otherwise);
    write_part(writer, *term.parts[1], gives_value);
    if (term.parts.size() < 3 || term.parts[2] == nullptr) return code.bind(otherwise);
    const Target end = code.target();
    code.jump(end);
    code.bind(otherwise);
    write_part(writer, *term.parts[2], gives_value);
    code.bind(end);
}

void write_block(Writer& writer, const Term& block, bool gives_value) {
    open_block(writer, block);
    if (!block.parts.empty()) write_part(writer, *block.parts.back(), gives_value);
}

void write_label(Writer& writer, const Term& label) {
    const Destination fresh{writer.code.target(), writer.regions.size()};
    writer.code.bind(writer.labels.try_emplace(label.label, fresh).first->second.target);
    if (writer.build.captures.is_jumped_back_to(&label)) writer.code.enter();
}

void write_loop(Writer& writer, const Term& loop) {
    const Term* first = loop.parts[0];
    write_effect(writer, *first);
    while (first->form == Form::block && !first->parts.empty()) first = first->parts[0];
    if (first->form == Form::label) extend_loop(writer, writer.labels[first->label]);
}

void write_go_to(Writer& writer, csharp::Label label) {
    const auto found = writer.labels.find(label);
    if (found == writer.labels.end()) {
        if (writer.build.binder.problems().empty())
            writer.build.report("this jumps into a block, which is not possible");
    } else if (found->second.regions < writer.regions.size()) {
        leave_region(writer, label);
    } else {
        writer.code.jump(found->second.target);
        extend_loop(writer, found->second);
    }
}

void write_return(Writer& writer, const Term& term) {
    const int size = writer.code.function().result_slots;
    if (term.parts.empty() || term.parts[0] == nullptr) {
        writer.code.zeros(size);
    } else {
        write_part(writer, *term.parts[0], size > 0);
    }
    if (writer.regions.empty()) return writer.code.add(Op::return_value);
    writer.code.store_local(writer.result_slot, size);
    return_saved(writer);
}

void write_try_catch(Writer& writer, const Term& term) {
    Assembler& code = writer.code;
    // What a filter sets must outlast the unwinding that follows it.
    for (std::size_t i = 1; i < term.parts.size(); ++i) {
        if (term.parts[i]->form == Form::catch_clause && term.parts[i]->parts[0] != nullptr) {
            declare_clause(writer, *term.parts[i]);
        }
    }
    image::Handler handler{.begin = code.here()};
    write_effect(writer, *term.parts[0]);
    handler.end = code.here();
    const Target end = code.target();
    for (std::size_t i = 1; i < term.parts.size(); ++i) {
        code.jump(end);
        if (term.parts[i]->form == Form::catch_clause) write_clause(writer, *term.parts[i], handler);
    }
    code.bind(end);
}

void write_region(Writer& writer, const Term& term) {
    Assembler& code = writer.code;
    const bool is_atomic = term.form == Form::atomic;
    const int outer_result_slot = writer.result_slot;
    const int result_size = code.function().result_slots;
    if (writer.regions.empty() && result_size > 0) writer.result_slot = code.temporary(result_size);
    if (is_atomic) {
        write_value(writer, *term.parts[0]);
        code.add(Op::begin_atomic, static_cast<int>(term.bits));
    }
    writer.regions.emplace_back();
    // An `atomic` catches and throws again, so that no filter runs inside it.
    image::Handler handler{.begin = code.here(), .is_finally = !is_atomic};
    write_effect(writer, *term.parts[is_atomic ? 1 : 0]);
    handler.end = code.here();
    const Region region = std::move(writer.regions.back());
    writer.regions.pop_back();

    const Target end = code.target();
    write_finally(writer, term);
    code.jump(end);
    for (const auto& [label, copy] : region.exits) {
        code.bind(copy);
        write_finally(writer, term);
        label ? write_go_to(writer, *label) : return_saved(writer);
    }
    handler.target = code.enter();
    code.function().handlers.push_back(handler);
    const std::size_t mark = code.mark();
    const int unwinding_size = is_atomic ? 1 : 2;
    const int unwinding = code.save(unwinding_size);
    write_finally(writer, term);
    code.load_local(unwinding, unwinding_size);
    code.add(is_atomic ? Op::throw_value : Op::end_finally);
    code.release(mark);
    code.bind(end);
    writer.result_slot = outer_result_slot;
}

}  // namespace interleave::emit
