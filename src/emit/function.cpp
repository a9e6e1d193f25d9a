// Writes one function: its facts, its start and its end.
#include "src/emit/writer.h"
#include "src/language/wording.h"

namespace interleave::emit {
namespace {

bool is_marked_inlined(const Member* member) {
    for (const csharp::Definition* around = member->owner; around != nullptr; around = around->outer) {
        if (around->has_attribute("Inlined")) return true;
    }
    return member->attribute("Inlined") != nullptr;
}

// A multicast delegate is its last entry, with the delegate of the earlier ones in its first field.
void write_invoke(Writer& writer) {
    constexpr int earlier_entries = 2;
    Assembler& code = writer.code;
    const csharp::Signature& signature = writer.build.symbols.signature(writer.job.use.member);
    int size = 1;
    for (const csharp::Parameter& parameter : signature.parameters) {
        size += (parameter.modifiers & csharp::by_reference) != 0 ? 1 : writer.size_of(parameter.type);
    }
    const int result_size = writer.job.use.member->has(csharp::ref_modifier) ? 1 : writer.size_of(signature.type);
    code.function().result_slots = result_size;
    code.function().is_library = code.function().is_inlined = true;
    const int first = code.temporary(size);
    code.end_arguments();

    const Target last_entry = code.target();
    code.load_local(first);
    code.load_unshared(earlier_entries);
    code.jump_if(false, last_entry);
    code.load_local(first);
    code.load_unshared(earlier_entries);
    code.load_local(first + 1, size - 1);
    code.call(writer.job.id);
    code.pop(result_size);
    code.bind(last_entry);
    code.load_local(first, size);
    code.add(Op::call_delegate, 0, size);
    code.add(Op::return_value);
}

void write_body(Writer& writer, const Body& body) {
    Assembler& code = writer.code;
    if (body.place.source != nullptr) writer.build.place = body.place;
    if (body.term == nullptr) return;
    const int result_size = body.returns_address ? 1 : writer.size_of(body.result);
    code.function().result_slots = result_size;
    declare_arguments(writer, body);
    writer.build.statics.before_body(code, writer.job);
    write_effect(writer, *body.term);
    code.zeros(result_size);
    code.add(Op::return_value);
}

}  // namespace

const Type* Writer::concrete(const Type* type) {
    if (type == nullptr) return build.symbols.void_type();
    if (type->is_open) {
        const Type*& instance = instances[type];
        if (instance == nullptr) instance = build.symbols.substitute(type, job.substitution);
        type = instance;
    }
    return build.is_known(type) ? type->erased : type;
}

MemberUse Writer::concrete(MemberUse use) {
    use.owner = concrete(use.owner);
    for (const Type*& argument : use.type_arguments) argument = concrete(argument);
    return use;
}

image::Function write_function(Build& build, const Job& job) {
    const Member* member = job.use.member;
    const bool is_library = member->owner->is_library;
    build.origin = job.origin;
    build.place = member->place.source != nullptr ? member->place : job.origin;
    Writer writer{build, job};
    writer.has_unshared_elements =
        is_library && (member->owner->has_attribute("Unshared") || member->attribute("Unshared") != nullptr);
    image::Function& function = writer.code.function();
    function.name = function_name(job.use, job.nested);
    function.has_receiver = job.is_closed || (job.nested == nullptr && !member->is_static());
    function.is_library = is_library || member->is_generated || job.is_trigger;
    function.is_inlined = is_library ? is_marked_inlined(member) : function.is_library;

    if (job.is_trigger) {
        build.statics.write_trigger(writer.code, job);
    } else if (job.nested != nullptr) {
        write_body(writer, *job.nested);
    } else if (member->implied == csharp::Implied::delegate_invocation) {
        write_invoke(writer);
    } else if (member->has(csharp::extern_modifier | csharp::abstract_modifier)) {
        build.place = job.origin.source != nullptr ? job.origin : build.place;
        build.report(in_ticks(function.name) + " is " + (member->has(csharp::extern_modifier) ? "extern" : "abstract") +
                     ", so there is no code of it to check");
    } else {
        const Body& body = build.binder.body_of(member);
        build.captures.study(body);
        write_body(writer, body);
    }
    return writer.code.finish();
}

}  // namespace interleave::emit
