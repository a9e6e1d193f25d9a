// The calls that can be made of a class, as C#.
#pragma once
#include <string>
#include <vector>

#include "solver/linearize/text/results.h"

namespace interleave::linearize {

// One member, with its arguments.
struct Operation {
    std::string member;  // "TryPop(out T)"
    std::string label;   // "TryPop(out _)", "Count", "this[1] = 2"
    // Statements that make the call on `subject`, and then an expression for its results as text.
    std::string statements;
    std::string results;
    BlindSpots blind_spots;
    bool is_static = false;

    [[nodiscard]] bool has_results() const { return results != "\"\""; }
    [[nodiscard]] bool passes_a_delegate() const { return label.find("=>") != std::string::npos; }
};

struct CallStyle {
    bool words_tear = false;        // so a `long` or a `double` can be seen half written
    bool names_containers = false;  // as in ResultWriter
};

struct UncalledMember {
    std::string member;
    std::string reason;  // a clause
};

struct Operations {
    std::vector<Operation> callable;
    std::vector<UncalledMember> uncalled;
};

// Each once, in order.
[[nodiscard]] std::vector<std::string> members_of(const std::vector<Operation>& operations);

// Of the members with those names, or with none, of all that are public. Throws InputError for a name that it lacks.
[[nodiscard]] Operations operations_of(csharp::Symbols& symbols, const csharp::Type* type,
                                       const std::vector<std::string>& names, CallStyle style);
// Of all that are public or internal, static ones too.
[[nodiscard]] std::vector<Operation> every_operation_of(csharp::Symbols& symbols, const csharp::Type* type,
                                                        CallStyle style);

}  // namespace interleave::linearize
