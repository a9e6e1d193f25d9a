// Expressions, patterns and statements get the shapes that C# gives them.
#include <gtest/gtest.h>

#include <initializer_list>
#include <utility>

#include "tests/csharp/shapes.h"

namespace interleave::test {
namespace {

using Shapes = std::initializer_list<std::pair<const char*, const char*>>;

void expect_expressions(Shapes shapes) {
    for (const auto& [code, shape] : shapes) EXPECT_EQ(shape_of_expression(code), shape) << code;
}

void expect_statements(Shapes shapes) {
    for (const auto& [code, shape] : shapes) EXPECT_EQ(shape_of_statements(code), shape) << code;
}

TEST(CSharpExpressions, FollowPrecedenceAndGrouping) {
    expect_expressions({
        {"a || b && c | d ^ e & f == g < h << i + j * k",
         "(|| a (&& b (| c (^ d (& e (== f (< g (<< h (+ i (* j k))))))))))"},
        {"a - b - c", "(- (- a b) c)"},
        {"a ?? b ?? c", "(?? a (?? b c))"},
        {"a = b ?\?= c >>>= 1", "(= a (?\?= b (>>>= c 1)))"},
        {"a >> b >= c >>> d", "(>= (>> a b) (>>> c d))"},
        {"a ? b : c ? d : e = f", "(conditional a b (conditional c d (= e f)))"},
        {"-a++ * !b!", "(* (unary - (postfix ++ a)) (unary ! b))"},
        {"a * b switch { _ => 1 }", "(* a (switch_expression b (arm _ _ 1)))"},
        {"a[1..^2]", "(index a (range 1 (unary ^ 2)))"},
        {"await a.b + 1", "(+ (await_value (member b a)) 1)"},
        {"a ?? throw e", "(?? a (throw_value e))"},
        {"a with { X = 1 }", "(with a (initializer (= X 1)))"},
    });
}

TEST(CSharpExpressions, TellTypeArgumentsFromComparisons) {
    expect_expressions({
        {"F(G<A, B>(7))", "(call F (call (name G A B) 7))"},
        {"F(G < A, B > 7)", "(call F (< G A) (> B 7))"},
        {"F(G < A, B >> 7)", "(call F (< G A) (>> B 7))"},
        {"F(a < b, c >= d)", "(call F (< a b) (>= c d))"},
        {"F(a < b, c > -d)", "(call F (< a b) (> c (unary - d)))"},
        {"A<B<C>>.D", "(member D (name A (name B C)))"},
        {"c ? F<T?>! : G<T>", "(conditional c (name F (nullable_type T)) (name G T))"},
        {"typeof(D<,>)", "(type_of (name D _ _))"},
    });
}

TEST(CSharpExpressions, TellCastsFromParentheses) {
    expect_expressions({
        {"(a) - b", "(- a b)"},
        {"(int) - b", "(cast int (unary - b))"},
        {"(A)(b)", "(cast A b)"},
        {"(A.B)c.d", "(cast (member B A) (member d c))"},
        {"(a)[0]", "(index a 0)"},
        {"(int[])[0]", "(cast (array_type 1 int) (collection 0))"},
        {"(a)!.b", "(member b a)"},
        {"(a)! - b", "(- a b)"},
        {"(A)!b", "(cast A (unary ! b))"},
        {"(a) is b", "(is_pattern a b)"},
        {"(a) with { }", "(with a (initializer))"},
        {"(a * b, c)", "(tuple (* a b) c)"},
        {"((int, int))t", "(cast (tuple_type int int) t)"},
    });
}

TEST(CSharpExpressions, TellTheMeaningsOfAQuestionMarkApart) {
    expect_expressions({
        {"a?.b.c", "(conditional_access a (member c (member b (conditional_receiver))))"},
        {"(a?.b).c", "(member c (conditional_access a (member b (conditional_receiver))))"},
        {"a?.b = c", "(conditional_access a (= (member b (conditional_receiver)) c))"},
        {"a?.5:1", "(conditional a .5 1)"},
        {"a ? [1] : []", "(conditional a (collection 1) (collection))"},
        {"c ? a?[1] : b", "(conditional c (conditional_access a (index (conditional_receiver) 1)) b)"},
        {"a is int ? b : c", "(conditional (is_pattern a (type_pattern int _)) b c)"},
        {"a as int? ?? 0", "(?? (as_type a (nullable_type int)) 0)"},
        {"c ? (x) => 1 : null", "(conditional c (lambda x 1) (null_literal))"},
    });
}

TEST(CSharpExpressions, MakeLambdasObjectsAndDeclarations) {
    expect_expressions({
        {"static async x => y => x", "(lambda x (lambda y x))"},
        {"[A] int? (ref int x, int y = 1) => x", "(lambda ->(nullable_type int) x y x)"},
        {"async delegate { }", "(lambda (block))"},
        {"new int[2][,]", "(new_array (array_type 1 (array_type 2 int)) (list 2) _)"},
        {"new (int, int)[n]", "(new_array (array_type 1 (tuple_type int int)) (list n) _)"},
        {"new(a, b)", "(new_object _ (list a b) _)"},
        {"new[] { x = 1, }", "(new_array _ (list) (initializer (= x 1)))"},
        {"new L { (x = 1) }", "(new_object L (list) (initializer (initializer (= x 1))))"},
        {"new D { [1] = { 2 } }", "(new_object D (list) (initializer (= (initializer_index 1) (initializer 2))))"},
        {"new { A = 1, b }", "(new_anonymous (argument A 1) b)"},
        {"[..a, 1]", "(collection (spread a) 1)"},
        {"F(n: out var x)", "(call F (argument n (declaration var x)))"},
        {"(int a, (b, var c)) = t", "(= (tuple (declaration int a) (tuple b (declaration var c))) t)"},
        {"var (a, _) = t", "(= (declaration var (list a _)) t)"},
        {"global::A.B", "(member B (member A (global_alias)))"},
    });
}

TEST(CSharpPatterns, HaveTheirShapes) {
    expect_expressions({
        {"x is not A or > 1 and <= 2",
         "(is_pattern x (or_pattern (not_pattern A) (and_pattern (relational_pattern > 1) (relational_pattern <= "
         "2))))"},
        {"x is A.B b && c", "(&& (is_pattern x (type_pattern (member B A) b)) c)"},
        {"x is 1 | y", "(| (is_pattern x 1) y)"},
        {"x is (A or B)", "(is_pattern x (or_pattern A B))"},
        {"x is (byte)1", "(is_pattern x (cast byte 1))"},
        {"x is int.MaxValue", "(is_pattern x (member MaxValue int))"},
        {"x is nameof(A)", "(is_pattern x (call nameof A))"},
        {"x is (a, b) t", "(is_pattern x (recursive_pattern _ (list a b) _ t))"},
        {"x is P { A.B: 1 }", "(is_pattern x (recursive_pattern P _ (list (subpattern (member B A) 1)) _))"},
        {"x is [1, .. var r]", "(is_pattern x (list_pattern (list 1 (slice_pattern (type_pattern var r))) _))"},
        {"x switch { A | B when F(c) => 1, (C) when d => 2 }",
         "(switch_expression x (arm (| A B) (call F c) 1) (arm C d 2))"},
    });
}

TEST(CSharpStatements, HaveTheirShapes) {
    expect_statements({
        {"A<B>? a = { 1 }, b;",
         "(local_declaration (nullable_type (name A B)) (declarator a (initializer 1)) (declarator b _))"},
        {"await t; await (u);", "(await_value t) (await_value u)"},
        {"async Task F<T>(T t) where T : new() => t;", "(local_function ->Task t t)"},
        {"if (a) if (b) ; else c++;", "(if_statement a (if_statement b (empty) (postfix ++ c)) _)"},
        {"for (i = 0, j = 0; ; i++) ;", "(for_loop (list (= i 0) (= j 0)) _ (list (postfix ++ i)) (empty))"},
        {"foreach (var (a, b) in c) ;", "(foreach_loop (declaration var (list a b)) c (empty))"},
        {"switch (a, b) { case 1 when c: default: goto case 2; }",
         "(switch_statement (tuple a b) (section (list (case_label 1 c) (case_label _ _)) (goto_case 2)))"},
        {"try { } catch (E e) when (f) { } finally { }",
         "(try_statement (block) (list (catch_clause e E f (block))) (block))"},
        {"using var a = b; using (c ? d : e) ;",
         "(local_declaration var (declarator a b)) (using_statement (conditional c d e) (empty))"},
        {"again: yield break;", "(labelled again (yield_break))"},
        {"file = record; async(); from = 1;", "(= file record) (call async) (= from 1)"},
    });
}

TEST(CSharpStatements, ThatAreLeftOutStillParse) {
    expect_statements({
        {"unsafe { int* p = &x; p->a = *p; }", "(left_out `unsafe` code)"},
        {"fixed (byte* p = a, q = b) { }", "(left_out `fixed`)"},
        {"s = stackalloc int[2] { 1, 2 };", "(= s (left_out `stackalloc`))"},
        {"delegate* unmanaged[Cdecl]<ref int, void> f;",
         "(local_declaration (left_out a function pointer type) (declarator f _))"},
        {"s = \"a\"u8;", "(= s (left_out a UTF-8 string, which is a span))"},
        {"q = from int a in (b) join c in d on a equals c into e let f = 1 where a is T orderby (a) descending, f "
         "group a by f into g select g;",
         "(= q (left_out query syntax))"},
    });
}

TEST(CSharpStatements, IncludeAtomicOnlyInModels) {
    EXPECT_EQ(shape_of_statements("atomic { } atomic (o) { } atomic(o);", csharp::Dialect::modelling),
              "(atomic_statement _ (block)) (atomic_statement o (block)) (call atomic o)");
    EXPECT_EQ(syntax_error_in("atomic { }"), "1:8: error: expected `;`, but found `{`");
}

TEST(CSharpLiterals, HaveTheirValues) {
    expect_expressions({
        {R"("a\n\x41\u00e9\U0001F600\e\0")", "'a<10>A<233><55357><56832><27><0>'"},
        {R"(@"a\""b""")", R"('a\"b"')"},
        {R"('\'')", "(char_literal ''')"},
        {R"("""a "" b""")", R"('a "" b')"},
        {"\"\"\"\n   a\n\n    b\n   \"\"\"", "'a<10><10> b'"},
        {R"($"{{{a,-2:x2}}} {(b ? "}" : $"{c}")}")",
         "(interpolation '{' (hole a (unary - 2) 'x2') '} ' (hole (conditional b '}' (interpolation (hole c _))) _))"},
        {R"($$"""{a}{{{b}}}""")", "(interpolation '{a}{' (hole b _) '}')"},
        {"$\"\"\"\n  {a} b\n   {c}\n  \"\"\"", "(interpolation (hole a _) ' b<10> ' (hole c _))"},
        {R"(@$"\{a:h\:m}""")", R"((interpolation '\' (hole a _ 'h\:m') '"'))"},
        {"0x_FFul + 1_0.5e-3f + 1.ToString", "(+ (+ 0x_FFul 1_0.5e-3f) (member ToString 1))"},
        {"@class + gr\\u00F6\u00DFe + a\u200Db", "(+ (+ class gr\u00F6\u00DFe) ab)"},
    });
}

TEST(CSharpDirectives, ChooseTheCodeOfTheSdksDebugBuild) {
    expect_statements({
        {"#if DEBUG && TRACE && NET8_0_OR_GREATER && !(NET48 || NET8_0)\na++;\n#else\n'\n#endif", "(postfix ++ a)"},
        {"#define A\n#undef DEBUG\n#if DEBUG\n#if true\n#error\n#endif\n#elif A == true // why\nb++;\n#elif "
         "A\nc++;\n#endif",
         "(postfix ++ b)"},
        {"#!/usr/bin/env dotnet\n#:sdk A\n#nullable enable\n  # region it's\n#pragma warning disable\n;\n#endregion",
         "(empty)"},
        {"s = @\"\n#if A\"; /*\n#else */", "(= s '<10>#if A')"},
        {"// a\u2028b++;", "(postfix ++ b)"},
    });
}

}  // namespace
}  // namespace interleave::test
