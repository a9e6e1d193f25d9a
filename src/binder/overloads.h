// Chooses the overload that a list of arguments means.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "src/binder/context.h"

namespace interleave::csharp {

struct Match {
    Candidate candidate;                    // with its type arguments
    Signature signature;                    // with them put in
    std::vector<std::size_t> parameter_of;  // for each argument
    Types targets;                          // likewise
    bool is_expanded = false;               // its `params` takes the arguments one by one
    bool uses_defaults = false;
};

struct Resolution {
    std::optional<Match> match;
    bool is_ambiguous = false;
};

struct Overloads {
    std::vector<Candidate> candidates;
    Types type_arguments;
    bool is_extension = false;  // the first argument is the receiver
    bool is_exact = false;      // as for a delegate: no defaults, no `params`, and only conversions of references
};

[[nodiscard]] Resolution resolve(Context c, const Overloads& overloads, const Values& arguments);
// Reports why there is no match. `what` is quoted already.
const Term* refuse_call(Context c, const std::string& what, const Overloads& overloads, const Values& arguments);
[[nodiscard]] Signature signature_of(Context c, const Candidate& candidate);
[[nodiscard]] const Types& type_parameters_of(const Candidate& candidate);

}  // namespace interleave::csharp
