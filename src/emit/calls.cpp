// Writes calls, and makes objects and delegates.
#include <algorithm>

#include "src/emit/writer.h"
#include "src/language/wording.h"

namespace interleave::emit {
namespace {

constexpr int delegate_target = 0;
constexpr int delegate_function = 1;

int write_arguments(Writer& writer, const Term& call, std::size_t first = 0) {
    int size = 0;
    for (std::size_t i = first; i < call.parts.size(); ++i) {
        write_value(writer, *call.parts[i]);
        size += writer.size_of(*call.parts[i]);
    }
    return size;
}

void call_member(Writer& writer, const MemberUse& use) {
    if (writer.code.is_reached()) writer.code.call(writer.build.functions.of_member(use));
}

// What a method is for exactly that type. Its member is null if it is missing.
MemberUse resolved(Writer& writer, const Type* type, const MemberUse& use) {
    if (!use.member->is_virtual()) return use;
    if (type->kind == TypeKind::error) return {};
    if (const auto found = writer.build.symbols.implementation(type, use)) return erased(*found);
    writer.build.report(in_ticks(name_of(type)) + " does not implement " + in_ticks(function_name(use, nullptr)));
    return {};
}

bool is_never_null(const Term& term) {
    if (term.form == Form::variable) return term.variable == term.variable->owner->self;
    return term.form == Form::string || term.form == Form::sealed || term.form == Form::new_object;
}

// So that a trace shows the access where the property is used, as it does a field's.
bool write_as_field(Writer& writer, const Term& call, const MemberUse& use) {
    const Member* accessor = use.member;
    if (accessor->implied != csharp::Implied::accessor || accessor->is_virtual()) return false;
    const Member* property = accessor->parent;
    if (property->kind != MemberKind::property || property->storage == nullptr) return false;
    Term field{.form = Form::field, .type = writer.build.symbols.signature(MemberUse{property, use.owner}).type};
    field.member = {property->storage, use.owner};
    if (!accessor->is_static()) field.parts = {call.parts[0]};
    if (accessor == property->getter) {
        write_field(writer, field);
    } else {
        write_assignment(writer, field, *call.parts.back(), false);
    }
    return true;
}

void write_pointee(Writer& writer, const Term& receiver) {
    if (receiver.form == Form::address) return write_value(writer, *receiver.parts[0]);
    write_value(writer, receiver);
    if (receiver.is_address) load(writer, {writer.concrete(receiver.type)});
}

void call_on_struct(Writer& writer, const Term& call, const MemberUse& use, const Type* type) {
    Assembler& code = writer.code;
    const Term& receiver = *call.parts[0];
    const MemberUse method = use.owner == type ? use : resolved(writer, type, use);
    if (method.owner != type) {
        write_pointee(writer, receiver);
        box(writer, type);
        if (nullable_element(type) != nullptr) code.add(Op::offset);
    } else if (!receiver.is_address || writer.build.layouts.number_of(type)) {
        // A number is read once, however often its method mentions `this`.
        write_pointee(writer, receiver);
        code.local_address(code.save(writer.size_of(type)));
    } else {
        write_value(writer, receiver);
    }
    write_arguments(writer, call, 1);
    call_member(writer, method);
}

void call_on_reference(Writer& writer, const Term& call, const MemberUse& use, const Type* type) {
    Assembler& code = writer.code;
    const Term& receiver = *call.parts[0];
    const bool is_dispatched = call.form == Form::call && use.member->is_virtual() &&
                               use.member->implied != csharp::Implied::delegate_invocation;
    write_pointee(writer, receiver);
    if (is_dispatched && !is_final(type)) {
        const int size = 1 + write_arguments(writer, call, 1);
        if (code.is_reached()) code.add(Op::call_virtual, writer.build.classes.selector_of(use), size);
        return;
    }
    if (call.form == Form::call_directly || is_never_null(receiver)) {
        write_arguments(writer, call, 1);
    } else if (std::all_of(call.parts.begin() + 1, call.parts.end(),
                           [&](const Term* argument) { return is_inert(writer, *argument); })) {
        code.add(Op::offset);
        write_arguments(writer, call, 1);
    } else {
        // A null receiver faults only after the arguments have run.
        code.duplicate();
        const int saved = code.save();
        write_arguments(writer, call, 1);
        code.load_local(saved);
        code.add(Op::offset);
        code.pop(1);
    }
    call_member(writer, is_dispatched ? resolved(writer, type, use) : use);
}

MemberUse constructor_with_no_parameters(Writer& writer, const Type* type) {
    for (const Member* member : writer.build.symbols.members_of(type->definition)) {
        if (member->kind == MemberKind::constructor && !member->is_static() &&
            writer.build.symbols.signature(member).parameters.empty()) {
            return {member, type};
        }
    }
    if (!is_struct(type)) writer.build.report(in_ticks(name_of(type)) + " has no constructor without parameters");
    return {};
}

// The machine makes strings, so each of their constructors has a static twin.
MemberUse string_maker(Writer& writer, const MemberUse& constructor) {
    csharp::Symbols& symbols = writer.build.symbols;
    for (const Member* maker : symbols.members_named(constructor.owner->definition, "Construct")) {
        if (std::ranges::equal(symbols.signature(maker).parameters, symbols.signature(constructor.member).parameters,
                               {}, &csharp::Parameter::type, &csharp::Parameter::type)) {
            return {maker, constructor.owner};
        }
    }
    writer.build.report("this constructor of `string` is not supported");
    return {};
}

// Pushes the target and the function.
void write_method_value(Writer& writer, const Term& term) {
    Assembler& code = writer.code;
    MemberUse use = writer.concrete(term.member);
    if (term.parts.empty()) {
        code.zeros(1);
        if (term.operand_type != nullptr) use = resolved(writer, writer.concrete(term.operand_type), use);
        return code.number(static_cast<std::uint64_t>(writer.build.functions.of_member(use)));
    }
    write_value(writer, *term.parts[0]);
    const bool is_extension = use.member->is_static();
    if (term.form == Form::method_value && use.member->is_virtual() &&
        use.member->implied != csharp::Implied::delegate_invocation) {
        code.duplicate();
        return code.add(Op::find_virtual, writer.build.classes.selector_of(use));
    }
    if (!is_extension) code.add(Op::offset);
    code.number(static_cast<std::uint64_t>(writer.build.functions.of_member(use, is_extension)));
}

Job& nested_job(Writer& writer, const Term& term, bool is_closed) {
    Types type_arguments;
    for (const Type* argument : term.member.type_arguments) type_arguments.push_back(writer.concrete(argument));
    return writer.build.functions.of_nested(writer.job, term.body, type_arguments, is_closed);
}

}  // namespace

void write_call(Writer& writer, const Term& call) {
    const MemberUse use = writer.concrete(call.member);
    if (use.member == nullptr || use.owner->kind == TypeKind::error) return;
    if (use.member->has(csharp::extern_modifier) && use.member->owner->is_library) {
        return write_extern_call(writer, call, use);
    }
    if (write_as_field(writer, call, use)) return;
    if (use.member->is_static()) {
        write_arguments(writer, call);
        const Type* type = call.operand_type != nullptr ? writer.concrete(call.operand_type) : use.owner;
        return call_member(writer, resolved(writer, type, use));
    }
    const Type* type = writer.concrete(call.parts[0]->type);
    if (is_struct(type)) return call_on_struct(writer, call, use, type);
    call_on_reference(writer, call, use, type);
}

void write_nested_call(Writer& writer, const Term& call) {
    const int size = write_arguments(writer, call);
    const int captured_size = pass_captures(writer, call.body);
    if (!writer.code.is_reached()) return;
    const FunctionId function = nested_job(writer, call, false).id;
    if (call.form == Form::call_local) return writer.code.call(function);
    Build& build = writer.build;
    build.image.coroutine_class = build.classes.created(build.symbols.library("Interleave.Coroutine"));
    writer.code.add(Op::new_coroutine, static_cast<int>(function), size + captured_size);
}

void write_new_object(Writer& writer, const Term& creation) {
    Assembler& code = writer.code;
    const Type* type = writer.concrete(creation.type);
    if (type->kind != TypeKind::named) return;
    const MemberUse constructor = creation.member.member != nullptr ? writer.concrete(creation.member)
                                                                    : constructor_with_no_parameters(writer, type);
    if (constructor.member == nullptr) return code.zeros(writer.size_of(type));
    if (type->special() == Special::string) {
        write_arguments(writer, creation);
        return call_member(writer, string_maker(writer, constructor));
    }
    if (!is_struct(type)) {
        code.add(Op::new_object, writer.build.classes.created(type));
        if (type->special() == Special::object) return;
        code.duplicate();
        write_arguments(writer, creation);
        return call_member(writer, constructor);
    }
    const int size = writer.size_of(type);
    code.zeros(size);
    const int made = code.save(size);
    code.local_address(made);
    write_arguments(writer, creation);
    call_member(writer, constructor);
    code.load_local(made, size);
}

void write_delegate(Writer& writer, const Term& term) {
    Assembler& code = writer.code;
    if (term.form == Form::lambda) {
        const bool is_closed = !writer.build.captures.of(term.body).empty();
        Job& lambda = nested_job(writer, term, is_closed);
        if (is_closed) {
            write_closure(writer, lambda);
        } else {
            code.zeros(1);
        }
        code.number(static_cast<std::uint64_t>(lambda.id));
    } else {
        write_method_value(writer, term);
    }
    const int saved = code.save(2);
    code.add(Op::new_object, writer.build.classes.created(writer.concrete(term.type)));
    for (const int slot : {delegate_target, delegate_function}) {
        code.duplicate();
        code.load_local(saved + slot);
        code.store_unshared(slot);
    }
}

}  // namespace interleave::emit
