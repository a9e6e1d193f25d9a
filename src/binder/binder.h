// Checks a member's body when it is first reached.
#pragma once
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "src/bound/tree.h"
#include "src/symbols/symbols.h"

namespace interleave::csharp {

struct Session;

struct BindOptions {
    // For -D: a const's name, alone or after its class's, and the expression that replaces its value.
    std::vector<std::pair<std::string, const Node*>> constants;
    bool is_level = false;                 // `await (condition);` blocks, as it always does in the library
    std::vector<const FileSyntax*> files;  // the user's, for the symbols that each defines
};

class Binder {
public:
    Binder(Symbols& symbols, BindOptions options);
    ~Binder();

    // Of a method, accessor or constructor that is not abstract, extern or a delegate's Invoke. A constructor's has
    // the initializers of its fields, and the call of the next constructor. It lives as long as the binder.
    [[nodiscard]] const Body& body_of(const Member* member);
    // A `number` for an enum's member.
    [[nodiscard]] const Term& value_of(const Member* constant);

    void report(Problem problem);
    // In the order found, each once. A body may be lowered only while there are none, but can always be walked.
    [[nodiscard]] const std::vector<Problem>& problems() const;

private:
    std::unique_ptr<Session> session_;
};

}  // namespace interleave::csharp
