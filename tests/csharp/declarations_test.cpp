// Namespaces, types and members are read whole.
#include <gmock/gmock.h>

#include "tests/csharp/shapes.h"

namespace interleave::csharp {
namespace {

using test::shape_of;
using testing::ElementsAre;

std::vector<std::string_view> names_in(const std::vector<const MemberSyntax*>& members) {
    std::vector<std::string_view> names;
    for (const MemberSyntax* member : members) names.push_back(member->name);
    return names;
}

TEST(CSharpFiles, HoldUsingsStatementsAndTypes) {
    const auto file = parse_file("a.cs", R"(//! Goal: deadlock
        extern alias Old;
        global using static A.B;
        using Pair = (int, int);
        [assembly: Version("1")]
        [Obsolete] static void Run() { }
        namespace C.D { using E; file sealed record class R<in T>(int X) : Base(X), I where T : class?, I, new(); }
        delegate ref int Get(params int[] a);
        enum Colour : byte { [A] Red = 1, Blue, };)");
    EXPECT_EQ(file->source.slice(file->header_comments.at(0)), " Goal: deadlock");
    ASSERT_EQ(file->root->usings.size(), 2U);
    EXPECT_TRUE(file->root->usings[0].is_global && file->root->usings[0].is_static);
    EXPECT_EQ(file->root->usings[1].alias, "Pair");
    EXPECT_EQ(file->statements.at(0)->function->attributes.size(), 1U);
    ASSERT_EQ(file->types.size(), 3U);

    const TypeSyntax& record = *file->types[0];
    EXPECT_TRUE(record.is_record && record.has_parameters);
    EXPECT_EQ(record.modifiers, file_modifier | sealed_modifier);
    EXPECT_EQ(record.space->name, "D");
    EXPECT_EQ(record.space->outer->name, "C");
    EXPECT_EQ(record.space->usings.size(), 1U);
    EXPECT_EQ(record.bases.size(), 2U);
    EXPECT_EQ(shape_of(record.base_arguments), "(list X)");
    const TypeParameterSyntax& parameter = record.type_parameters.at(0);
    EXPECT_TRUE(parameter.is_class && parameter.has_new && parameter.variance == in_modifier);
    EXPECT_EQ(parameter.constraints.size(), 1U);

    EXPECT_EQ(file->types[1]->modifiers, ref_modifier);
    EXPECT_EQ(file->types[1]->parameters.at(0).modifiers, params_modifier);
    EXPECT_THAT(names_in(file->types[2]->members), ElementsAre("Red", "Blue"));
}

TEST(CSharpTypes, HoldEveryKindOfMember) {
    const auto file = parse_file("a.cs", R"(namespace N;
        partial class C {
            [field: System.ThreadStaticAttribute] static int a = 1, b;
            public required int P { get => field; private init; } = 2;
            ref readonly int I<int>.this[ref readonly int i] => ref a;
            event Action E { add { } remove { } }
            C() : this(1) { }
            ~C() { }
            IEnumerable<int> M<T>() { yield return 1; }
            void N() { IEnumerable<int> L() { yield break; } }
            static C operator >>>(C x, int y) => x;
            void operator checked +=(int y) { }
            static explicit operator int?(C x) => 0;
            int Q => @field;
            extension<T>(List<T>) { static int Zero => 0; }
            readonly ref partial struct S;
        })");
    const TypeSyntax& type = *file->types.at(0);
    const auto& members = type.members;
    ASSERT_THAT(names_in(members), ElementsAre("a", "b", "P", "this", "E", "C", "C", "M", "N", "operator >>>",
                                               "operator checked +=", "operator explicit", "Q"));
    EXPECT_EQ(members[1]->attributes.at(0).name, "ThreadStatic");
    EXPECT_THAT(names_in(members[2]->accessors), ElementsAre("get", "init"));
    EXPECT_TRUE(members[2]->mentions_field);
    EXPECT_FALSE(members[12]->mentions_field);
    EXPECT_EQ(members[3]->modifiers, ref_modifier | in_modifier);
    EXPECT_EQ(members[3]->parameters.at(0).modifiers, in_modifier);
    EXPECT_EQ(shape_of(members[3]->explicit_interface), "(name I int)");
    EXPECT_EQ(shape_of(members[5]->initializer), "(call (this_value) 1)");
    EXPECT_EQ(members[6]->kind, MemberKind::finalizer);
    EXPECT_TRUE(members[7]->yields);
    EXPECT_FALSE(members[8]->yields);
    EXPECT_EQ(type.nested.at(0)->category, Category::extension);
    EXPECT_EQ(type.nested.at(1)->modifiers, readonly_modifier | ref_modifier | partial_modifier);
}

TEST(CSharpFiles, ReadTheSameWithAByteOrderMarkTabsAndWindowsLineEnds) {
    const auto file = parse_file("a.cs", "\xEF\xBB\xBF#if NET\r\n\tx = (a + b) * \"\"\"\r\n\tc\r\n\t\"\"\";\r\n#endif");
    const Node& product = *file->statements.at(0)->parts[0]->parts[1];
    EXPECT_EQ(shape_of(&product), "(* (+ a b) 'c')");
    EXPECT_EQ(file->source.position(product.place.span.begin), (Position{2, 6}));
}

}  // namespace
}  // namespace interleave::csharp
