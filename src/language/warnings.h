// Gathers what a level's reader has to say of text that may not mean what it seems to.
#pragma once
#include <map>
#include <string>
#include <vector>

#include "src/language/source.h"

namespace interleave::language {

class Warnings {
public:
    // A place has one warning at most. `reach` is the text that is read wrongly, if the doubt is right.
    void add(Span span, std::string cause, Span reach = {});

    // In the order of the file.
    [[nodiscard]] std::vector<Diagnostic> all() const;
    // The error, with the warning that may explain it, if there is one.
    [[nodiscard]] InputError explained(const Source& source, const InputError& error) const;

private:
    struct Doubt {
        std::string cause;
        Span reach;
    };

    std::map<Span, Doubt> by_place_;
};

}  // namespace interleave::language
