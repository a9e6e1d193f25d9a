// Writes calls of the library's extern methods: the machine's primitives, and the compiler's intrinsics.
#include "src/emit/writer.h"
#include "src/image/primitives.h"
#include "src/language/utf16.h"
#include "src/language/wording.h"

namespace interleave::emit {
namespace {

using image::Number;

void write_primitive(Writer& writer, const Term& call, const MemberUse& use, image::Primitive primitive) {
    Build& build = writer.build;
    image::Instruction instruction{.op = Op::primitive, .a = static_cast<int>(primitive)};
    for (const Term* argument : call.parts) {
        write_value(writer, *argument);
        instruction.b += writer.size_of(*argument);
    }
    instruction.bits = writer.size_of(call);
    for (const Type* argument : use.type_arguments) {
        instruction.number = build.layouts.number_of(argument).value_or(Number::u64);
        if (writer.size_of(argument) == 1) continue;
        build.report("an atomic operation needs a number or a reference, not " + in_ticks(name_of(argument)));
    }
    if (use.member->name == "TypeOf") build.classes.created(build.symbols.library("System.Type"));
    writer.code.add(instruction);
}

void write_enumerators(Writer& writer, const Term& call, const Type* type, bool as_names) {
    const std::vector<Enumerator> enumerators = writer.build.layouts.enumerators_of(type);
    std::vector<Term> elements(enumerators.size());
    Term array{.form = Form::array_of, .type = call.type};
    for (std::size_t i = 0; i < elements.size(); ++i) {
        elements[i] = {.form = as_names ? Form::string : Form::number,
                       .type = call.type->arguments[0],
                       .bits = enumerators[i].bits,
                       .text = utf16_of(enumerators[i].name)};
        array.parts.push_back(&elements[i]);
    }
    write_value(writer, array);
}

void write_typed_call(Writer& writer, const Term& call, const Type* interface, std::string_view method) {
    const Term receiver{
        .form = Form::address, .type = call.parts[0]->type, .parts = {call.parts[0]}, .is_address = true};
    Term typed{.form = Form::call, .type = call.type, .parts = {&receiver, call.parts[1]}};
    typed.member = writer.build.library_method(interface, method, 1);
    write_value(writer, typed);
}

std::optional<bool> constant_intrinsic(Writer& writer, std::string_view name, const Types& types) {
    const Type* type = types[0];
    if (name == "IsValueType") return is_struct(type);
    if (name == "IsSubtype") return writer.build.symbols.is_subtype(type, types[1]);
    if (name == "IsSame") return type == types[1];
    if (name == "IsEnum") return type->is(Category::enum_type);
    if (name == "EnumIsFlags") return type->is(Category::enum_type) && type->definition->has_attribute("Flags");
    if (name != "EnumIsSigned") return std::nullopt;
    const std::optional<Number> number = writer.build.layouts.number_of(type);
    return number == Number::i8 || number == Number::i16 || number == Number::i32 || number == Number::i64;
}

bool write_intrinsic(Writer& writer, const Term& call, std::string_view name, const Types& types) {
    Assembler& code = writer.code;
    csharp::Symbols& symbols = writer.build.symbols;
    const Type* type = types[0];
    if (const std::optional<bool> constant = constant_intrinsic(writer, name, types)) {
        code.number(*constant ? 1 : 0);
    } else if (name == "EnumNames" || name == "EnumValues") {
        write_enumerators(writer, call, type, name == "EnumNames");
    } else if (name == "EqualsTyped") {
        write_typed_call(writer, call, symbols.library("System.IEquatable", {type}), "Equals");
    } else if (name == "CompareTyped") {
        write_typed_call(writer, call, symbols.library("System.IComparable", {type}), "CompareTo");
    } else {
        for (const Term* argument : call.parts) write_value(writer, *argument);
        const std::optional<Number> number = writer.build.layouts.number_of(type);
        if (name == "As") return writer.size_of(type) == writer.size_of(types[1]);
        if (name == "ElementAt") {
            code.add(Op::element, 0, 1);
        } else if (name == "ToBits" && number) {
            code.convert(*number, Number::i64, false);
        } else if (name == "FromBits" && number) {
            code.convert(Number::i64, *number, false);
        } else {
            return name == "Unbox";
        }
    }
    return true;
}

}  // namespace

void write_extern_call(Writer& writer, const Term& call, const MemberUse& use) {
    const std::string_view owner = use.member->owner->name;
    if (owner == "Primitive") {
        const std::optional<image::Primitive> primitive = image::primitive_named(use.member->name);
        if (primitive) return write_primitive(writer, call, use, *primitive);
    }
    if (owner == "Intrinsic" && !use.type_arguments.empty() &&
        write_intrinsic(writer, call, use.member->name, use.type_arguments)) {
        return;
    }
    std::string types;
    for (const Type* type : use.type_arguments) types += (types.empty() ? " for " : " and ") + in_ticks(name_of(type));
    writer.build.report(in_ticks(function_name(use, nullptr)) + " is not supported" + types);
}

}  // namespace interleave::emit
