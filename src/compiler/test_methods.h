// Finds the test methods of xUnit, NUnit and MSTest.
#pragma once
#include <initializer_list>
#include <string>
#include <vector>

#include "src/compiler/compile.h"
#include "src/symbols/symbols.h"

namespace interleave::compiler {

// A method to start from, which may be a test.
struct EntryPoint {
    const csharp::Definition* type = nullptr;  // the method's owner, or a class that inherits it
    const csharp::Member* method = nullptr;
    bool is_test = false;
    const csharp::Attribute* row = nullptr;  // that gives its arguments
    TestCase description;
};

// In the order of the files.
[[nodiscard]] std::vector<EntryPoint> find_tests(csharp::Symbols& symbols);

// "Shop.Cart.Line".
[[nodiscard]] std::string dotted_name(const csharp::Definition* type);
// Those of the class and of its bases in the user's code that have such an attribute, the furthest base's first.
[[nodiscard]] std::vector<const csharp::Member*> methods_marked(csharp::Symbols& symbols,
                                                                const csharp::Definition* type,
                                                                std::initializer_list<std::string_view> attributes);
// The value of `Name = value`, or null.
[[nodiscard]] const csharp::Node* property_of(const csharp::Attribute& attribute, std::string_view name);
// Without those that set a property.
[[nodiscard]] std::vector<const csharp::Node*> arguments_of(const csharp::Attribute& attribute);

}  // namespace interleave::compiler
