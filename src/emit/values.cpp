// Writes any term, by handing it to the part that knows its form.
#include <algorithm>

#include "src/emit/writer.h"

namespace interleave::emit {
namespace {

image::Number number_for(Writer& writer, const Type* type) {
    return writer.build.layouts.number_of(writer.concrete(type)).value_or(image::Number::i32);
}

void write_parts(Writer& writer, const Term& term) {
    for (const Term* part : term.parts) write_value(writer, *part);
}

void write_operator(Writer& writer, const Term& term) {
    write_parts(writer, term);
    if (term.op == image::Operator::logical_not) return writer.code.logical_not();
    writer.code.add(
        {.op = Op::compute,
         .number = number_for(writer, term.operand_type != nullptr ? term.operand_type : term.parts[0]->type),
         .is_checked = term.is_checked,
         .a = static_cast<int>(term.op)});
}

void write_same(Writer& writer, const Term& term) {
    if (std::ranges::none_of(term.parts, [&](const Term* part) { return is_struct(writer.concrete(part->type)); })) {
        write_parts(writer, term);
        return writer.code.add(Op::same);
    }
    for (const Term* part : term.parts) write_effect(writer, *part);
    writer.code.number(0);
}

void write_sealed(Writer& writer, const Term& term) {
    const Term& object = *term.parts[0];
    const Type* type = writer.concrete(object.type);
    write_value(writer, object);
    if (is_struct(type) || type->special() == Special::string) return;
    if (object.form == Form::new_object && type->kind == TypeKind::named &&
        std::ranges::none_of(writer.build.layouts.of_object(type).slots, &image::Slot::is_readonly)) {
        return;
    }
    writer.code.duplicate();
    writer.code.add(Op::seal);
}

void write_array_of(Writer& writer, const Term& term) {
    Assembler& code = writer.code;
    const Type* type = writer.concrete(term.type);
    if (type->kind != TypeKind::array) return;
    const std::vector<int> lengths =
        term.lengths.empty() ? std::vector{static_cast<int>(term.parts.size())} : term.lengths;
    for (const int length : lengths) code.number(length);
    code.add(Op::new_array, writer.build.classes.created(type), static_cast<int>(lengths.size()));
    for (std::size_t i = 0; i < term.parts.size(); ++i) {
        const std::size_t mark = code.mark();
        code.duplicate();
        code.number(i);
        code.add(Op::element, 0, 1);
        write_value(writer, *term.parts[i]);
        store(writer, {type->arguments[0]});
        code.release(mark);
    }
}

// Of a term that gives a value whether or not it is wanted.
void write_expression(Writer& writer, const Term& term) {
    Assembler& code = writer.code;
    Classes& classes = writer.build.classes;
    switch (term.form) {
        case Form::number: return code.number(term.bits);
        case Form::string: return code.add(Op::constant, classes.text_constant(term.text));
        case Form::zero: return code.zeros(writer.size_of(term));
        case Form::type_of: return code.add(Op::constant, classes.type_constant(writer.concrete(term.operand_type)));
        case Form::variable:
        case Form::element:
        case Form::dereference: return load(writer, locate(writer, term));
        case Form::field: return write_field(writer, term);
        case Form::address: return write_address(writer, term);
        case Form::unary:
        case Form::binary: return write_operator(writer, term);
        case Form::convert:
            write_parts(writer, term);
            return code.convert(number_for(writer, term.parts[0]->type), number_for(writer, term.type),
                                term.is_checked);
        case Form::same: return write_same(writer, term);
        case Form::is_null: return write_is_null(writer, *term.parts[0]);
        case Form::is_type: return write_is_type(writer, term);
        case Form::cast: return write_cast(writer, term);
        case Form::call:
        case Form::call_directly: return write_call(writer, term);
        case Form::call_local:
        case Form::coroutine: return write_nested_call(writer, term);
        case Form::new_object: return write_new_object(writer, term);
        case Form::sealed: return write_sealed(writer, term);
        case Form::new_array:
            write_parts(writer, term);
            return code.add(Op::new_array, classes.created(writer.concrete(term.type)),
                            static_cast<int>(term.parts.size()));
        case Form::array_of: return write_array_of(writer, term);
        case Form::lambda:
        case Form::method_value:
        case Form::method_of_base: return write_delegate(writer, term);
        default:
            // An error. What is in it may lead to more.
            if (writer.build.binder.problems().empty()) writer.build.report("this is not supported");
            for (const Term* part : term.parts) {
                if (part != nullptr) write_effect(writer, *part);
            }
    }
}

void write_form(Writer& writer, const Term& term, bool gives_value) {
    switch (term.form) {
        case Form::assign:
        case Form::initialize: return write_assignment(writer, *term.parts[0], *term.parts[1], gives_value);
        case Form::conditional: return write_conditional(writer, term, gives_value);
        case Form::block: return write_block(writer, term, gives_value);
        case Form::statement:
            mark_statement(writer);
            return gives_value ? write_value(writer, *term.parts[0]) : write_effect(writer, *term.parts[0]);
        case Form::loop: return write_loop(writer, term);
        case Form::label: return write_label(writer, term);
        case Form::go_to: return write_go_to(writer, term.label);
        case Form::return_value: return write_return(writer, term);
        case Form::throw_value: write_parts(writer, term); return writer.code.add(Op::throw_value);
        case Form::try_catch: return write_try_catch(writer, term);
        case Form::try_finally:
        case Form::atomic: return write_region(writer, term);
        case Form::suspend: return writer.code.add(Op::suspend);
        default:
            write_expression(writer, term);
            if (!gives_value) writer.code.pop(writer.size_of(term));
    }
}

// A temporary whose address is given away lasts as long as what uses the address, or the block that holds it.
bool keeps_temporaries(const Term& term, bool gives_value) {
    if (term.form == Form::assign || term.form == Form::initialize) return term.parts[1]->is_address;
    return term.form == Form::statement || (gives_value && term.is_address);
}

void write_term(Writer& writer, const Term& term, bool is_wanted) {
    if (!writer.code.is_reached() && term.form != Form::label && term.form != Form::statement) return;
    const At at(writer, term);
    const bool gives_value = is_wanted && writer.size_of(term) > 0;
    const std::size_t mark = writer.code.mark();
    write_form(writer, term, gives_value);
    if (!keeps_temporaries(term, gives_value)) writer.code.release(mark);
}

}  // namespace

void write_value(Writer& writer, const Term& term) {
    write_term(writer, term, true);
}

void write_effect(Writer& writer, const Term& term) {
    write_term(writer, term, false);
}

bool is_inert(const Writer& writer, const Term& term) {
    if (term.form == Form::variable) return !writer.build.captures.needs_cell(term.variable);
    return term.form == Form::number || term.form == Form::string || term.form == Form::zero;
}

}  // namespace interleave::emit
