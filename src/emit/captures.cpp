// Finds what each lambda, local function and coroutine captures.
#include "src/emit/captures.h"

#include <algorithm>

#include "src/emit/layouts.h"

namespace interleave::emit {

bool only_reads(const Member* method, const Type* receiver) {
    if (method == nullptr || method->is_static() || method->kind == MemberKind::constructor) return false;
    if (method->parent != nullptr && method->parent->getter != method) return false;
    return is_immutable(receiver) || method->has(csharp::readonly_modifier) ||
           (method->implied == csharp::Implied::accessor && method->parent->kind == MemberKind::property);
}

void Captures::study(const Body& body) {
    fresh_.clear();
    walk_body(&body);
    for (bool grew = fresh_.size() > 1; grew;) {
        grew = false;
        for (const Body* user : fresh_) {
            for (const Body* needed : bodies_[user].needs) {
                if (needed == user) continue;
                for (const Variable* variable : bodies_[needed].captured) grew |= capture(user, variable);
            }
        }
    }
}

bool Captures::needs_cell(const Variable* variable) const {
    const auto found = variables_.find(variable);
    return found != variables_.end() && found->second.is_captured && found->second.changes && !variable->is_address;
}

bool Captures::capture(const Body* body, const Variable* variable) {
    if (variable->owner == body) return false;
    std::vector<const Variable*>& captured = bodies_[body].captured;
    if (std::ranges::find(captured, variable) != captured.end()) return false;
    captured.push_back(variable);
    variables_[variable].is_captured = true;
    return true;
}

void Captures::walk_body(const Body* body) {
    if (std::exchange(bodies_[body].is_walked, true)) return;
    fresh_.push_back(body);
    Walk state{body};
    walk(body->term, state);
}

void Captures::walk(const Term* term, Walk& state) {
    if (term == nullptr) return;
    ++time_;
    for (const Variable* variable : term->variables) variables_[variable].declared_at = time_;
    std::size_t first_part = 0;
    switch (term->form) {
        case Form::variable: capture(state.body, term->variable); break;
        case Form::assign:
        case Form::address: note_change(term->parts[0]); break;
        case Form::initialize: note_initialize(*term->parts[0], state); break;
        case Form::label: state.labels[term->label] = {term, time_}; break;
        case Form::go_to: note_jump(term->label, state); break;
        case Form::call:
            if (!term->parts.empty() && term->parts[0]->form == Form::address &&
                only_reads(term->member.member, term->parts[0]->type)) {
                walk(term->parts[first_part++]->parts[0], state);
            }
            break;
        default: break;
    }
    for (std::size_t i = first_part; i < term->parts.size(); ++i) walk(term->parts[i], state);
    if (term->body != nullptr) {
        bodies_[state.body].needs.push_back(term->body);
        walk_body(term->body);
    }
}

void Captures::note_initialize(const Term& place, Walk& state) {
    if (place.form != Form::variable) return note_change(&place);
    const Variable* variable = place.variable;
    VariableFacts& facts = variables_[variable];
    if (!initialized_.insert(variable).second || variable->owner != state.body || facts.declared_at == 0) {
        facts.changes = true;
    }
    state.initialized.emplace_back(variable, time_);
}

// A jump back may pass a declaration again without leaving its block, which changes the variable.
void Captures::note_jump(csharp::Label label, const Walk& state) {
    const auto found = state.labels.find(label);
    if (found == state.labels.end()) return;
    const auto [target, target_time] = found->second;
    jumped_back_to_.insert(target);
    for (auto at = state.initialized.rbegin(); at != state.initialized.rend() && at->second > target_time; ++at) {
        VariableFacts& facts = variables_[at->first];
        if (facts.declared_at < target_time) facts.changes = true;
    }
}

void Captures::note_change(const Term* place) {
    while (place->form == Form::field && !place->parts.empty() && symbols_.is_value_type(place->parts[0]->type)) {
        place = place->parts[0];
    }
    if (place->form == Form::variable) variables_[place->variable].changes = true;
}

}  // namespace interleave::emit
