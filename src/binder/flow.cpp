#include "src/binder/flow.h"

#include <set>

namespace interleave::csharp {
namespace {

// Gives whether the term's end is reached, and adds the labels that it jumps to.
bool flows_through(const Term* term, bool is_reached, std::set<Label>& targets) {
    const std::vector<const Term*>& parts = term->parts;
    switch (term->form) {
        case Form::label: return is_reached || targets.contains(term->label);
        case Form::go_to:
            if (is_reached) targets.insert(term->label);
            return false;
        case Form::return_value:
        case Form::throw_value: return false;
        case Form::conditional: {
            const Term* test = parts[0]->form == Form::statement ? parts[0]->parts[0] : parts[0];
            const bool is_known = test->form == Form::number;
            const bool is_skipped = is_reached && (!is_known || test->bits == 0);
            const bool after_then = flows_through(parts[1], is_reached && (!is_known || test->bits != 0), targets);
            return (parts.size() > 2 ? flows_through(parts[2], is_skipped, targets) : is_skipped) || after_then;
        }
        case Form::try_catch: {
            bool any_completes = false;
            for (const Term* part : parts) any_completes |= flows_through(part, is_reached, targets);
            return any_completes;
        }
        case Form::try_finally: {
            const bool after_body = flows_through(parts[0], is_reached, targets);
            return flows_through(parts[1], is_reached, targets) && after_body;
        }
        case Form::catch_clause:
        case Form::atomic: return flows_through(parts.back(), is_reached, targets);
        case Form::block:
        case Form::statement:
        case Form::loop:
            for (const Term* part : parts) is_reached = flows_through(part, is_reached, targets);
            return is_reached;
        default: return is_reached;
    }
}

}  // namespace

bool can_complete(const Term* statement) {
    std::set<Label> targets;
    while (true) {
        const std::size_t known = targets.size();
        const bool completes = flows_through(statement, true, targets);
        if (completes || targets.size() == known) return completes;
    }
}

}  // namespace interleave::csharp
