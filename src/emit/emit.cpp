// Writes each function that is asked for, until none is left.
#include "src/emit/emit.h"

#include <array>

#include "src/emit/writer.h"
#include "src/language/wording.h"

namespace interleave::emit {
namespace {

using image::Fault;

// By Fault.
constexpr std::array<std::string_view, 7> thrower_names{"",         "NullReference", "IndexOutOfRange",  "DivideByZero",
                                                        "Overflow", "InvalidCast",   "ArrayTypeMismatch"};

void need_thrower(Build& build, Fault fault) {
    const auto index = static_cast<std::size_t>(fault);
    if (build.image.throwers[index] != FunctionId::none) return;
    const MemberUse method = build.library_method(build.symbols.library("Interleave.Throw"), thrower_names[index], 0);
    build.image.throwers[index] = build.functions.of_member(method);
}

void need_throwers(Build& build, const image::Function& function) {
    for (const image::Instruction& instruction : function.code) {
        const auto op = static_cast<image::Operator>(instruction.a);
        const bool divides = instruction.op == Op::compute && instruction.number < image::Number::f32 &&
                             (op == image::Operator::divide || op == image::Operator::remainder);
        if (divides) need_thrower(build, Fault::divide_by_zero);
        if (divides || instruction.is_checked || instruction.op == Op::new_array) need_thrower(build, Fault::overflow);
        if (instruction.op == Op::element) need_thrower(build, Fault::index_out_of_range);
        if (instruction.op == Op::require) need_thrower(build, Fault::invalid_cast);
        if (instruction.op == Op::check_element) need_thrower(build, Fault::array_type_mismatch);
    }
}

void ask_for_roots(Build& build) {
    image::Image& image = build.image;
    const auto root = [&](const Member* method) {
        build.place = build.origin = method->place;
        return build.functions.of_member({method, method->owner->self});
    };
    for (const Start& start : build.request.starts) {
        image.entries.push_back({start.name, root(start.method), start.is_background, start.is_finally});
    }
    if (build.request.invariants != nullptr) image.invariants = root(build.request.invariants);
    for (const Member* condition : build.request.conditions) image.conditions.push_back(root(condition));
    for (const Type* type : build.request.set_up) build.statics.holder_of(type);
    image.string_class = build.classes.created(build.symbols.special(Special::string));
    image.type_class = build.classes.id_of(build.symbols.library("System.Type"));
    image.throwers.assign(thrower_names.size(), FunctionId::none);
    need_thrower(build, Fault::null_reference);
}

void add_set_up(Build& build) {
    Assembler code(build);
    code.function().name = "set-up";
    code.function().is_library = true;
    build.statics.write_set_up(code);
    build.image.set_up = static_cast<FunctionId>(build.image.functions.size());
    build.image.functions.push_back(code.finish());
}

}  // namespace

bool Build::is_known(const Type* type) {
    if (type->kind != TypeKind::error) return true;
    if (type->problem && !type->problem->cause.empty()) {
        binder.report({type->problem->place.source != nullptr ? type->problem->place : place, type->problem->cause});
    } else if (binder.problems().empty()) {
        report("the type of this is unknown");
    }
    return false;
}

MemberUse Build::library_method(const Type* owner, std::string_view name, std::size_t parameters) {
    if (!is_known(owner)) return {};
    for (const Member* member : symbols.members_of(owner->definition)) {
        if (member->name == name && symbols.signature(member).parameters.size() == parameters) return {member, owner};
    }
    report("the library lacks " + in_ticks(name_of(owner) + "." + std::string(name)));
    return {};
}

Emitted emit_image(csharp::Symbols& symbols, csharp::Binder& binder, const Request& request) {
    Emitted emitted{std::make_shared<image::Image>()};
    Build build{symbols, binder, request, *emitted.image};
    const auto note_findings = [&] {
        for (std::size_t i = emitted.findings.size(); i < binder.problems().size(); ++i) {
            emitted.findings.push_back({binder.problems()[i], build.origin});
        }
    };
    ask_for_roots(build);
    for (const Job* job = build.functions.next(); job != nullptr;) {
        image::Function function = write_function(build, *job);
        need_throwers(build, function);
        build.image.functions[static_cast<std::size_t>(job->id)] = std::move(function);
        note_findings();
        job = build.functions.next();
        if (job != nullptr) continue;
        build.classes.dispatch();
        job = build.functions.next();
    }
    add_set_up(build);
    build.classes.finish();
    note_findings();
    return emitted;
}

}  // namespace interleave::emit
