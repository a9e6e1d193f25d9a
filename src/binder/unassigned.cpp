#include "src/binder/unassigned.h"

#include <set>
#include <utility>

#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

class UnassignedFinder {
public:
    explicit UnassignedFinder(Context c) : c_(c) {}

    void follow(const Term* term) {
        if (!is_void(term->type)) return evaluate(term);
        switch (term->form) {
            case Form::block:
                for (const Variable* variable : term->variables) declare(variable);
                [[fallthrough]];
            case Form::statement:
            case Form::loop:
            case Form::atomic:
                for (const Term* part : term->parts) follow(part);
                break;
            case Form::conditional: follow_branches(term); break;
            case Form::label: unassigned_.merge(at_labels_[term->label]); break;
            case Form::go_to: at_labels_[term->label].merge(std::exchange(unassigned_, {})); break;
            case Form::return_value:
            case Form::throw_value:
                evaluate(term);
                unassigned_.clear();
                break;
            case Form::try_catch: follow_handlers(term); break;
            case Form::try_finally: follow_finally(term); break;
            default: evaluate(term);
        }
    }

private:
    using Variables = std::set<const Variable*>;

    void declare(const Variable* variable) {
        const bool is_whole = number_in(c_, variable->type) || c_.symbols().is_reference_type(variable->type);
        if (!variable->name.empty() && is_whole) unassigned_.insert(variable);
    }

    void evaluate(const Term* term) {
        if (term == nullptr || unassigned_.empty()) return;
        const bool gives_value =
            term->form == Form::assign || term->form == Form::initialize || term->form == Form::address;
        if (gives_value && term->parts[0]->form == Form::variable) {
            if (term->parts.size() > 1) evaluate(term->parts[1]);
            unassigned_.erase(term->parts[0]->variable);
            return;
        }
        if (term->form == Form::variable && unassigned_.erase(term->variable) != 0) {
            c_.at(term->place).fail(in_ticks(term->variable->name) + " may be read here before it is given a value");
        }
        for (const Term* part : term->parts) evaluate(part);
        // A local function may assign any of them.
        if (term->form == Form::call_local) unassigned_.clear();
    }

    void follow_branches(const Term* term) {
        const Term* test = term->parts[0]->form == Form::statement ? term->parts[0]->parts[0] : term->parts[0];
        evaluate(test);
        Variables otherwise = unassigned_;
        if (test->form == Form::number) (test->bits != 0 ? otherwise : unassigned_).clear();
        follow(term->parts[1]);
        std::swap(otherwise, unassigned_);
        if (term->parts.size() > 2) follow(term->parts[2]);
        unassigned_.merge(otherwise);
    }

    void follow_handlers(const Term* term) {
        const Variables at_start = unassigned_;
        Variables at_end;
        for (const Term* part : term->parts) {
            unassigned_ = at_start;
            if (part->form == Form::catch_clause) evaluate(part->parts[0]);
            follow(part->form == Form::catch_clause ? part->parts[1] : part);
            at_end.merge(unassigned_);
        }
        unassigned_ = at_end;
    }

    // The `finally` comes first, so that what it assigns counts for each way out of the body.
    void follow_finally(const Term* term) {
        follow(term->parts[1]);
        follow(term->parts[0]);
    }

    Context c_;
    Variables unassigned_;
    std::map<Label, Variables> at_labels_;
};

}  // namespace

void report_unassigned(Context c, const Term* code) {
    UnassignedFinder(c).follow(code);
}

}  // namespace interleave::csharp
