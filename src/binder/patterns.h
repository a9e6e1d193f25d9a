// Patterns, as tests that also give values to the variables that they declare.
#pragma once
#include <functional>
#include <map>
#include <string>

#include "src/binder/context.h"
#include "src/binder/terms.h"

namespace interleave::csharp {

// Tests one value against any number of patterns. As in .NET, each part of the value is read at most once.
class Matcher {
public:
    // The value and its parts are kept in the sequence.
    Matcher(Sequence& sequence, const Term* value) : sequence_(sequence), root_{sequence.keep(value), ""} {}

    [[nodiscard]] const Term* test(Context c, const Node& pattern) {
        Subject subject = root_;
        return match(c, subject, pattern);
    }
    // What a pattern that is just a constant has been found to be.
    [[nodiscard]] const Term* last_constant() const { return last_constant_; }

private:
    struct Subject {
        const Term* term;  // which has no effects
        std::string path;  // from the root
    };
    struct Part {
        const Term* is_read = nullptr;
        Terms values;
    };

    // Each narrows the subject to the type that it is known to have if it matches.
    const Term* match(Context c, Subject& subject, const Node& pattern);
    const Term* match_constant(Context c, Subject& subject, std::string_view symbol, const Value& constant);
    const Term* match_recursive(Context c, Subject& subject, const Node& pattern);
    const Term* match_member(Context c, Subject subject, const Node& name,
                             const std::function<const Term*(Subject)>& rest);
    const Term* match_list(Context c, Subject& subject, const Node& pattern);
    const Term* with_parts(Context c, const std::string& path, const std::function<Terms(Sequence&)>& read_parts,
                           const std::function<const Term*(std::vector<Subject>&)>& rest);

    Sequence& sequence_;
    Subject root_;
    std::map<std::string, Part> parts_;
    const Term* last_constant_ = nullptr;
};

[[nodiscard]] const Term* bind_is(Context c, const Node& node);

}  // namespace interleave::csharp
