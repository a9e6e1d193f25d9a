#include "src/binder/delays.h"

#include <algorithm>
#include <set>

#include "src/binder/arguments.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

bool is_random_call(const Term& term) {
    return term.form == Form::call && is_library_type(term.member.owner, "Random");
}

// Adds the term, and all that it is plain arithmetic on.
void mark_delay(const Term* term, std::set<const Term*>& delays) {
    delays.insert(term);
    const bool makes_time = term->form == Form::call && term->member.member->is_static() &&
                            is_library_type(term->member.owner, "TimeSpan") &&
                            term->member.member->name.starts_with("From");
    const bool scales = term->form == Form::binary && !term->is_checked &&
                        (term->op == image::Operator::add || term->op == image::Operator::multiply);
    if (!makes_time && !scales && term->form != Form::convert) return;
    for (const Term* part : term->parts) mark_delay(part, delays);
}

void spare(Context c, Term& call) {
    const std::string name = std::string(call.member.member->name) + "Delay";
    for (const Member* member : c.symbols().members_named(call.member.owner->definition, name)) {
        if (c.symbols().signature(member).parameters.size() + 1 == call.parts.size()) call.member.member = member;
    }
}

}  // namespace

void spare_delays(Context c, std::size_t first_term) {
    std::vector<Term*> terms;
    for (std::size_t i = first_term; i < c.session->terms.size(); ++i) terms.push_back(&c.session->terms[i]);
    if (std::ranges::none_of(terms, [](const Term* term) { return is_random_call(*term); })) return;

    std::set<const Term*> delays;
    for (const Term* term : terms) {
        if (term->form != Form::call || !term->member.owner->definition->is_library) continue;
        const std::vector<Parameter>& parameters = c.symbols().signature(term->member.member).parameters;
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            if (attribute_of(parameters[i], "Delay") == nullptr) continue;
            mark_delay(term->parts[term->parts.size() - parameters.size() + i], delays);
        }
    }
    // A local is a delay if each use of it is. Later ones come first, since they may use earlier ones.
    for (auto each = terms.rbegin(); each != terms.rend(); ++each) {
        if ((*each)->form != Form::initialize) continue;
        const Term* declared = (*each)->parts[0];
        const auto is_other_use = [&](const Term* term) {
            return term->form == Form::variable && term->variable == declared->variable && term != declared &&
                   !delays.contains(term);
        };
        const auto is_use = [&](const Term* term) {
            return term->form == Form::variable && term->variable == declared->variable;
        };
        if (std::ranges::any_of(delays, is_use) && std::ranges::none_of(terms, is_other_use))
            mark_delay((*each)->parts[1], delays);
    }
    for (Term* term : terms) {
        if (is_random_call(*term) && delays.contains(term)) spare(c, *term);
    }
}

}  // namespace interleave::csharp
