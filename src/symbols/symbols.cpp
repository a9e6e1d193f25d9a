#include "src/symbols/symbols.h"

#include <array>
#include <utility>

#include "src/symbols/checks.h"
#include "src/symbols/top_level.h"
#include "src/symbols/unknown_names.h"
#include "src/symbols/world.h"

namespace interleave::csharp {
namespace {

// The template of a test project imports its framework's namespace into every file.
std::optional<std::string_view> test_framework_of(std::span<const FileSyntax* const> files) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> frameworks{{
        {"Fact", "Xunit"},
        {"Theory", "Xunit"},
        {"Test", "NUnit.Framework"},
        {"TestCase", "NUnit.Framework"},
        {"TestMethod", "Microsoft.VisualStudio.TestTools.UnitTesting"},
        {"DataTestMethod", "Microsoft.VisualStudio.TestTools.UnitTesting"},
    }};
    std::optional<std::string_view> found;
    for (const FileSyntax* file : files) {
        for (const MemberSyntax& member : file->members) {
            for (const Attribute& attribute : member.attributes) {
                for (const auto& [name, space] : frameworks) {
                    if (attribute.name != name) continue;
                    if (found && found != space) return std::nullopt;
                    found = space;
                }
            }
        }
    }
    return found;
}

}  // namespace

struct Symbols::Parts : tables::World {
    using World::World;
    std::optional<tables::TopLevel> top_level;
};

Symbols::Symbols(std::span<const FileSyntax* const> files, std::span<const EmbeddedFile> library)
    : parts_(std::make_unique<Parts>(library)) {
    for (const FileSyntax* file : files) {
        parts_->declarations.add_user_file(*file);
        if (file->statements.empty()) continue;
        if (parts_->top_level) {
            parts_->problems.push_back({file->statements[0]->place, "only one file may have top-level statements"});
        } else {
            parts_->declarations.add_user_type(parts_->top_level.emplace(*file).program());
        }
    }
    if (const auto framework = test_framework_of(files)) parts_->names.add_implicit_using(*framework);
    check_declarations(*parts_);
}

Symbols::~Symbols() = default;

const Type* Symbols::void_type() {
    return parts_->types.void_type();
}

const Type* Symbols::error_type(Problem problem) {
    return parts_->types.error(std::move(problem));
}

const Type* Symbols::special(Special special) {
    return parts_->known.special(special);
}

const Type* Symbols::library(std::string_view full_name, Types arguments) {
    return parts_->known.library(full_name, std::move(arguments));
}

const Type* Symbols::instance(const Definition* definition, Types arguments) {
    return parts_->types.instance(definition, std::move(arguments));
}

const Type* Symbols::array(const Type* element, int rank) {
    return parts_->types.array(element, rank);
}

const Type* Symbols::nullable(const Type* element) {
    return parts_->relations.nullable(element);
}

const Type* Symbols::tuple(Place place, Types elements, std::vector<std::string_view> names) {
    return parts_->known.tuple(place, std::move(elements), std::move(names));
}

const Type* Symbols::anonymous(const std::vector<std::string_view>& names, Types types) {
    return parts_->known.anonymous(names, std::move(types));
}

Types Symbols::type_parameters(const MemberSyntax& function, const Surroundings& around) {
    return parts_->declarations.new_parameters(function.type_parameters, around, nullptr);
}

const Type* Symbols::substitute(const Type* type, const Substitution& substitution) {
    return parts_->types.substitute(type, substitution.parameters, substitution.arguments);
}

MemberUse Symbols::substitute(const MemberUse& use, const Substitution& substitution) {
    MemberUse result{use.member, substitute(use.owner, substitution), {}};
    for (const Type* argument : use.type_arguments) result.type_arguments.push_back(substitute(argument, substitution));
    return result;
}

Substitution Symbols::substitution_of(const MemberUse& use) {
    return tables::MemberTable::substitution_of(use);
}

const Type* Symbols::type(const Node& syntax, const Surroundings& around) {
    return parts_->names.type(syntax, around);
}

Named Symbols::find(std::string_view name, const Types& arguments, const Surroundings& around) {
    return parts_->names.find(name, arguments, around);
}

Named Symbols::find_in(const Named& outer, std::string_view name, const Types& arguments, const Surroundings& around) {
    return parts_->names.find_in(outer, name, arguments, around);
}

std::string Symbols::why_unknown(std::string_view name) {
    return tables::explain_unknown(parts_->declarations, name, std::nullopt);
}

Types Symbols::static_imports(const Surroundings& around) {
    return parts_->names.static_imports(around);
}

std::vector<std::vector<MemberUse>> Symbols::extensions(std::string_view name, const Surroundings& around) {
    return parts_->names.extensions(name, around);
}

const Type* Symbols::base_of(const Type* type) {
    return parts_->relations.base_of(type);
}

const Types& Symbols::interfaces_of(const Type* type) {
    return parts_->relations.interfaces_of(type);
}

const Types& Symbols::constraints_of(const Type* parameter) {
    return parts_->relations.constraints_of(parameter);
}

const Type* Symbols::underlying_of(const Type* enumeration) {
    return parts_->relations.underlying_of(enumeration);
}

bool Symbols::is_value_type(const Type* type) {
    return parts_->relations.is_value_type(type);
}

bool Symbols::is_reference_type(const Type* type) {
    return parts_->relations.is_reference_type(type);
}

bool Symbols::is_subtype(const Type* from, const Type* to) {
    return parts_->relations.is_subtype(from, to);
}

const std::vector<const Member*>& Symbols::members_of(const Definition* definition) {
    return parts_->members.all(definition);
}

std::span<const Member* const> Symbols::members_named(const Definition* definition, std::string_view name) {
    return parts_->members.named(definition, name);
}

const Signature& Symbols::signature(const Member* member) {
    return parts_->members.signature(member);
}

Signature Symbols::signature(const MemberUse& use) {
    return parts_->members.signature(use);
}

bool Symbols::is_accessible(const Member* member, const Surroundings& from) {
    return parts_->members.is_accessible(member, from);
}

std::optional<MemberUse> Symbols::implementation(const Type* type, const MemberUse& method) {
    return parts_->dispatch.implementation(type, method);
}

std::vector<const Definition*> Symbols::definitions() {
    return parts_->declarations.users();
}

const std::vector<Problem>& Symbols::problems() const {
    return parts_->problems;
}

}  // namespace interleave::csharp
