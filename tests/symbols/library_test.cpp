#include <gtest/gtest.h>

#include <array>

#include "src/csharp/parse.h"
#include "tests/symbols/declared.h"

namespace interleave::csharp {
namespace {

TEST(Library, AFileIsReadOnlyWhenItsTypeIsNamed) {
    static constexpr std::array<EmbeddedFile, 3> library{{
        {"a.cs", "namespace System;\npublic class Broken { ? }\n"},
        {"b.cs",
         "namespace System;\n// class Comment\n[Flags] public enum Kept {}\npublic delegate (int, T) Paired<T>(T x);\n"
         "public readonly record struct Point(int X);\ninternal class Secret {}\n"},
        {"c.cs",
         "namespace System;\npublic static class Extra\n{\n    public static void Twice<T>(\n        this T x) "
         "{}\n}\n"},
    }};
    Declared program({""}, library);
    EXPECT_EQ(program.meaning("Paired<Kept>"), "System.Paired<Kept>");
    EXPECT_EQ(program.meaning("Point"), "System.Point");
    EXPECT_EQ(program.type("Secret")->kind, TypeKind::error);
    EXPECT_EQ(program->extensions("Twice", program.inside("")).size(), 1U);
    EXPECT_THROW((void)program.type("Broken"), InputError);
}

class LibraryAudit {
public:
    void check(const TypeSyntax& syntax, const Definition* outer) {
        const Types arguments(syntax.type_parameters.size(), symbols_.special(Special::object));
        const Type* type =
            outer ? symbols_.find_in({outer->self}, syntax.name, arguments, {outer->parts[0]->space, outer}).type
                  : symbols_.library(full_name(syntax), arguments);
        ASSERT_TRUE(type && type->definition) << syntax.name << " is not in the index";
        const Definition* definition = type->definition;
        for (const TypeSyntax* part : definition->parts) {
            for (const Node* base : part->bases) expect_known(symbols_.type(*base, {part->space, definition}));
        }
        for (const Member* member : symbols_.members_of(definition)) check_member(member);
        check_implementations(definition);
        for (const TypeSyntax* nested : syntax.nested) check(*nested, definition);
    }

    [[nodiscard]] const std::vector<Problem>& problems() const { return symbols_.problems(); }

    static std::string described(const Problem& problem) {
        if (!problem.place.source) return problem.cause;
        const Source& source = *problem.place.source;
        return source.name() + ":" + std::to_string(source.position(problem.place.span.begin).line) + ": " +
               problem.cause;
    }

private:
    static std::string full_name(const TypeSyntax& syntax) {
        std::string name(syntax.name);
        for (const NamespaceSyntax* space = syntax.space; space->outer; space = space->outer) {
            name.insert(0, std::string(space->name) + ".");
        }
        return name;
    }

    static void expect_known(const Type* type) {
        if (type->problem) ADD_FAILURE() << described(*type->problem);
    }

    void check_member(const Member* member) {
        if (member->parent) return;
        const Signature& signature = symbols_.signature(member);
        expect_known(signature.type);
        for (const Parameter& parameter : signature.parameters) expect_known(parameter.type);
        for (const Type* parameter : member->type_parameters) {
            for (const Type* constraint : symbols_.constraints_of(parameter)) expect_known(constraint);
        }
    }

    void check_implementations(const Definition* definition) {
        if (definition->category == Category::interface_type || (definition->modifiers & abstract_modifier) != 0)
            return;
        Types above = symbols_.interfaces_of(definition->self);
        for (const Type* base = symbols_.base_of(definition->self); base; base = symbols_.base_of(base))
            above.push_back(base);
        for (const Type* owner : above) {
            expect_known(owner);
            if (!owner->definition) continue;
            for (const Member* member : symbols_.members_of(owner->definition)) {
                const bool is_code = member->kind == MemberKind::method || member->kind == MemberKind::accessor;
                if (!is_code || !member->has(abstract_modifier)) continue;
                EXPECT_TRUE(symbols_.implementation(definition->self, {member, owner, member->type_parameters}))
                    << name_of(definition->self) << " lacks " << name_of(owner) << "."
                    << (member->parent ? member->parent : member)->name;
            }
        }
    }

    Symbols symbols_{{}};
};

TEST(Library, EveryDeclarationIsFoundAndComplete) {
    LibraryAudit audit;
    for (const EmbeddedFile& file : library_files()) {
        if (!file.path.ends_with(".cs")) continue;
        const auto syntax = parse_file(std::string(file.path), file.bytes, Dialect::modelling);
        for (const TypeSyntax* type : syntax->types) audit.check(*type, nullptr);
    }
    for (const Problem& problem : audit.problems()) ADD_FAILURE() << LibraryAudit::described(problem);
}

}  // namespace
}  // namespace interleave::csharp
