// Reads, writes and takes the address of variables, fields and elements, one slot at a time.
#include "src/emit/writer.h"

namespace interleave::emit {
namespace {

int size_at(Writer& writer, const Spot& spot) {
    return spot.type != nullptr ? writer.build.layouts.size_of(spot.type) : 1;
}

bool tears(Writer& writer, const Spot& spot, int slot) {
    return writer.build.request.bits == 32 && spot.access == Access::plain && spot.type != nullptr &&
           writer.build.layouts.of_value(spot.type).is_wide[slot];
}

void access_slot(Writer& writer, Op op, const Spot& spot, int slot, Access access) {
    FieldId field = spot.type != nullptr ? writer.build.layouts.of_value(spot.type).slots[slot].field : FieldId::none;
    if (field == FieldId::none) field = spot.field;
    writer.code.add({.op = op, .access = access, .a = spot.offset + slot, .b = static_cast<int>(field)});
}

Access access_to(const Member* field, Access around) {
    if (field->has(csharp::volatile_modifier)) return around == Access::unshared ? around : Access::is_volatile;
    const bool is_unshared = field->owner->is_library &&
                             (field->attribute("Unshared") != nullptr || field->owner->has_attribute("Unshared"));
    return is_unshared ? Access::unshared : around;
}

Spot locate_static(Writer& writer, const MemberUse& field) {
    Build& build = writer.build;
    build.statics.before_field(writer.code, writer.job, field.owner);
    if (!is_thread_static(field.member)) {
        writer.code.add(Op::statics, build.statics.holder_of(field.owner));
        return {.offset = build.layouts.offset_of(field)};
    }
    MemberUse at = build.library_method(build.symbols.library("Interleave.ThreadStatics"), "At", 1);
    at.type_arguments = {writer.concrete(build.symbols.signature(field).type)};
    writer.code.number(build.statics.thread_static_key(field));
    writer.code.call(build.functions.of_member(at));
    return {.access = Access::unshared};
}

bool holds_its_fields(Writer& writer, const Term& receiver) {
    return !receiver.is_address && is_struct(writer.concrete(receiver.type));
}

Spot locate_field(Writer& writer, const Term& term) {
    const MemberUse field = writer.concrete(term.member);
    Spot spot;
    if (field.owner->kind != TypeKind::named) return spot;
    if (field.member->is_static()) {
        spot = locate_static(writer, field);
    } else {
        const Term& receiver = *term.parts[0];
        if (receiver.form == Form::address && is_struct(writer.concrete(receiver.type))) {
            spot = locate(writer, *receiver.parts[0]);
        } else if (holds_its_fields(writer, receiver)) {
            spot = locate(writer, receiver);
        } else {
            write_value(writer, receiver);
            if (receiver.is_address && !is_struct(field.owner)) load(writer, {writer.concrete(receiver.type)});
        }
        spot.offset += writer.build.layouts.offset_of(field);
    }
    spot.type = writer.concrete(term.type);
    spot.access = access_to(field.member, spot.access);
    spot.field = writer.build.layouts.id_of(field.member);
    return spot;
}

Spot element_spot(Writer& writer, const Term& element) {
    writer.code.add(Op::element, 0, static_cast<int>(element.parts.size()) - 1);
    return {.type = writer.concrete(element.type),
            .access = writer.has_unshared_elements ? Access::unshared : Access::plain};
}

// The index, and that the array can hold the value, are checked only once the value is known.
void assign_element(Writer& writer, const Term& element, const Term& value, bool gives_value) {
    Assembler& code = writer.code;
    const int size = writer.size_of(element);
    for (const Term* part : element.parts) write_value(writer, *part);
    write_value(writer, value);
    const int saved = code.save(size);
    const Type* type = writer.concrete(element.type);
    const bool is_checked = !is_final(type) && !writer.has_unshared_elements && value.form != Form::zero;
    const int operand_count = static_cast<int>(element.parts.size());
    const int array = is_checked ? code.save(operand_count) : 0;
    if (is_checked) code.load_local(array, operand_count);
    const Spot spot = element_spot(writer, element);
    if (is_checked) {
        code.load_local(array);
        code.load_local(saved);
        code.add(Op::check_element);
    }
    code.load_local(saved, size);
    store(writer, spot);
    if (gives_value) code.load_local(saved, size);
}

// Any value of the element's type may be stored through it, so the array must be of exactly that type.
void write_checked_element_address(Writer& writer, const Term& element) {
    Build& build = writer.build;
    Assembler& code = writer.code;
    write_value(writer, *element.parts[0]);
    code.duplicate();
    const int array = code.save();
    for (std::size_t i = 1; i < element.parts.size(); ++i) write_value(writer, *element.parts[i]);
    element_spot(writer, element);
    const Target is_exact = code.target();
    code.load_local(array);
    code.add(Op::is_a, build.classes.test_of(writer.concrete(element.parts[0]->type), true));
    code.jump_if(true, is_exact);
    code.call(build.functions.of_member(
        build.library_method(build.symbols.library("Interleave.Throw"), "ArrayTypeMismatch", 0)));
    code.bind(is_exact);
}

}  // namespace

bool is_place(Writer& writer, const Term& term) {
    if (term.form != Form::field) {
        return term.form == Form::variable || term.form == Form::element || term.form == Form::dereference;
    }
    return term.parts.empty() || !holds_its_fields(writer, *term.parts[0]) || is_place(writer, *term.parts[0]);
}

// A value that is no place is put in a temporary.
Spot locate(Writer& writer, const Term& place) {
    const At at(writer, place);
    switch (place.form) {
        case Form::variable: return locate(writer, place.variable);
        case Form::field: return locate_field(writer, place);
        case Form::element:
            for (const Term* part : place.parts) write_value(writer, *part);
            return element_spot(writer, place);
        case Form::dereference: write_value(writer, *place.parts[0]); return {writer.concrete(place.type)};
        default:
            write_value(writer, place);
            return {writer.concrete(place.type), true, writer.code.save(writer.size_of(place))};
    }
}

void load(Writer& writer, const Spot& spot) {
    Assembler& code = writer.code;
    const int size = size_at(writer, spot);
    if (spot.is_local) return code.load_local(spot.offset, size);
    if (size == 1 && !tears(writer, spot, 0)) return access_slot(writer, Op::load, spot, 0, spot.access);
    const int address = code.save();
    for (int slot = 0; slot < size; ++slot) {
        const bool is_torn = tears(writer, spot, slot);
        code.load_local(address);
        access_slot(writer, Op::load, spot, slot, is_torn ? Access::low_half : spot.access);
        if (!is_torn) continue;
        code.load_local(address);
        access_slot(writer, Op::load, spot, slot, Access::high_half);
        code.add({.op = Op::compute, .number = image::Number::u64, .a = static_cast<int>(image::Operator::bit_or)});
    }
}

void store(Writer& writer, const Spot& spot) {
    Assembler& code = writer.code;
    const int size = size_at(writer, spot);
    if (spot.is_local) return code.store_local(spot.offset, size);
    if (size == 1 && !tears(writer, spot, 0)) return access_slot(writer, Op::store, spot, 0, spot.access);
    const int value = code.save(size);
    const int address = code.save();
    const auto store_slot = [&](int slot, Access access) {
        code.load_local(address);
        code.load_local(value + slot);
        access_slot(writer, Op::store, spot, slot, access);
    };
    for (int slot = 0; slot < size; ++slot) {
        const bool is_torn = tears(writer, spot, slot);
        store_slot(slot, is_torn ? Access::low_half : spot.access);
        if (is_torn) store_slot(slot, Access::high_half);
    }
}

void write_field(Writer& writer, const Term& field) {
    if (is_place(writer, field)) return load(writer, locate(writer, field));
    write_value(writer, *field.parts[0]);
    writer.code.keep(writer.build.layouts.offset_of(writer.concrete(field.member)), writer.size_of(field),
                     writer.size_of(*field.parts[0]));
}

void write_address(Writer& writer, const Term& address) {
    const Term& term = *address.parts[0];
    if (address.is_checked && term.form == Form::element && !is_final(writer.concrete(term.type)) &&
        !writer.code.function().is_library) {
        return write_checked_element_address(writer, term);
    }
    const Spot spot = locate(writer, term);
    if (spot.is_local) {
        writer.code.local_address(spot.offset);
    } else if (spot.offset != 0 || term.form == Form::field) {
        writer.code.add(Op::offset, spot.offset);
    }
}

void write_assignment(Writer& writer, const Term& place, const Term& value, bool gives_value) {
    if (place.form == Form::element) return assign_element(writer, place, value, gives_value);
    Assembler& code = writer.code;
    const int size = writer.size_of(place);
    // Where finding the place does nothing but initialise a type, the value comes first, as it does in .NET.
    const bool is_value_first =
        !is_inert(writer, value) &&
        (place.form == Form::field ? place.parts.empty()
                                   : place.form == Form::variable && writer.variables[place.variable].is_cell);
    int saved = 0;
    if (is_value_first) {
        write_value(writer, value);
        saved = code.save(size);
    }
    const Spot spot = locate(writer, place);
    if (is_value_first) {
        code.load_local(saved, size);
    } else {
        write_value(writer, value);
        if (gives_value) {
            code.duplicate(size);
            saved = code.save(size);
        }
    }
    store(writer, spot);
    if (gives_value) code.load_local(saved, size);
}

}  // namespace interleave::emit
