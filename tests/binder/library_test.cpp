// A member of the library is bound only when a program reaches it, so a slip in one would wait for a user to find.
#include <gmock/gmock.h>

#include "src/csharp/parse.h"
#include "tests/binder/every_body.h"

namespace interleave::csharp {
namespace {

void bind_with_nested(Symbols& symbols, Binder& binder, const TypeSyntax& syntax, const Definition* outer) {
    const Types arguments(syntax.type_parameters.size(), symbols.special(Special::object));
    std::string name(syntax.name);
    for (const NamespaceSyntax* space = syntax.space; space->outer; space = space->outer)
        name.insert(0, std::string(space->name) + ".");
    const Type* type = outer ? symbols.find_in({outer->self}, syntax.name, arguments, {syntax.space, outer}).type
                             : symbols.library(name, arguments);
    ASSERT_TRUE(type && type->definition) << name;
    bind_every_body(symbols, binder, type->definition);
    for (const TypeSyntax* nested : type->definition->parts.front()->nested)
        bind_with_nested(symbols, binder, *nested, type->definition);
}

TEST(Binder, AcceptsEveryBodyOfTheLibrary) {
    Symbols symbols({});
    Binder binder(symbols, {});
    for (const EmbeddedFile& file : library_files()) {
        if (!file.path.ends_with(".cs")) continue;
        const auto syntax = parse_file(std::string(file.path), file.bytes, Dialect::modelling);
        for (const TypeSyntax* type : syntax->types) bind_with_nested(symbols, binder, *type, nullptr);
    }
    for (const std::string& problem : problems_of(binder)) ADD_FAILURE() << problem;
}

}  // namespace
}  // namespace interleave::csharp
