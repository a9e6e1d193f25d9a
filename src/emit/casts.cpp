// Boxes, unboxes and tests types, now that every type is known.
#include "src/emit/writer.h"

namespace interleave::emit {
namespace {

const Type* without_nullable(const Type* type) {
    const Type* element = nullable_element(type);
    return element != nullptr ? element : type;
}

void box_saved(Writer& writer, const Type* type, int saved) {
    Assembler& code = writer.code;
    code.add(Op::new_object, writer.build.classes.created(type));
    code.duplicate();
    code.load_local(saved, writer.size_of(type));
    store(writer, {type});
    if (!is_immutable(type)) return;
    code.duplicate();
    code.add(Op::seal);
}

void unbox(Writer& writer, const Type* type) {
    Assembler& code = writer.code;
    const Type* element = without_nullable(type);
    code.add(Op::require, writer.build.classes.test_of(element, element == type));
    const Spot contents{.type = element, .access = is_immutable(element) ? Access::unshared : Access::plain};
    if (element == type) return load(writer, contents);
    const int reference = code.save();
    const Target is_null = code.target();
    const Target end = code.target();
    code.load_local(reference);
    code.jump_if(false, is_null);
    code.number(1);
    code.load_local(reference);
    load(writer, contents);
    code.jump(end);
    code.bind(is_null);
    code.zeros(writer.size_of(type));
    code.bind(end);
}

}  // namespace

void box(Writer& writer, const Type* type) {
    Assembler& code = writer.code;
    const int saved = code.save(writer.size_of(type));
    const Type* element = nullable_element(type);
    if (element == nullptr) return box_saved(writer, type, saved);
    const Target is_null = code.target();
    const Target end = code.target();
    code.load_local(saved);
    code.jump_if(false, is_null);
    box_saved(writer, element, saved + 1);
    code.jump(end);
    code.bind(is_null);
    code.zeros(1);
    code.bind(end);
}

void write_cast(Writer& writer, const Term& cast) {
    const Term* operand = cast.parts[0];
    const Type* to = writer.concrete(cast.type);
    // Generic code goes from T to the type that T is by way of object, which needs no box.
    if (operand->form == Form::cast && operand->type->special() == Special::object &&
        writer.concrete(operand->parts[0]->type) == to) {
        operand = operand->parts[0];
    }
    const Type* from = writer.concrete(operand->type);
    if (nullable_element(to) == from) writer.code.number(1);
    write_value(writer, *operand);
    if (from == to || nullable_element(to) == from || !writer.code.is_reached()) return;
    if (from->kind == TypeKind::error || to->kind == TypeKind::error) return;
    if (is_struct(from)) box(writer, from);
    if (is_struct(to)) {
        unbox(writer, to);
    } else if (!writer.build.symbols.is_subtype(without_nullable(from), to)) {
        writer.code.add(Op::require, writer.build.classes.test_of(to));
    }
}

void write_is_type(Writer& writer, const Term& test) {
    const Term& operand = *test.parts[0];
    const Type* from = without_nullable(writer.concrete(operand.type));
    const Type* wanted = without_nullable(writer.concrete(test.operand_type));
    if (writer.build.symbols.is_subtype(from, wanted)) {
        write_is_null(writer, operand);
        writer.code.logical_not();
    } else if (is_final(from)) {
        write_effect(writer, operand);
        writer.code.number(0);
    } else {
        write_value(writer, operand);
        writer.code.add(Op::is_a, writer.build.classes.test_of(wanted));
    }
}

void write_is_null(Writer& writer, const Term& operand) {
    Assembler& code = writer.code;
    const Type* type = writer.concrete(operand.type);
    if (!is_struct(type)) {
        write_value(writer, operand);
        code.zeros(1);
        code.add(Op::same);
    } else if (nullable_element(type) == nullptr) {
        write_effect(writer, operand);
        code.number(0);
    } else {
        Spot has_value = locate(writer, operand);
        has_value.type = writer.build.symbols.special(Special::boolean);
        has_value.field = writer.build.layouts.of_value(type).slots[0].field;
        load(writer, has_value);
        code.logical_not();
    }
}

}  // namespace interleave::emit
