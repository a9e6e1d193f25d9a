#include "src/lower/lower.h"

#include <algorithm>

#include "src/lower/expressions.h"
#include "src/lower/hoisting.h"
#include "src/lower/statements.h"

namespace interleave {
namespace {

// A method's frame starts with room for its result, and its caller has put the arguments above that.
void bind_parameters(Lowering& lowering, const Method& method, const std::vector<Referent>& referents) {
    Code& code = lowering.code;
    lowering.out.push({.slots = code.layout.slot_count(method.result)});
    auto referent = referents.begin();
    for (int index = 0; index < method.parameter_count; ++index) {
        const Local& parameter = method.body.locals[index];
        Place place{.type = parameter.type, .variable = static_cast<int>(code.variable_names.size())};
        if (parameter.is_reference) {
            place = {referent->type,     referent->is_shared, referent->is_volatile,
                     referent->is_exact, referent->variable,  referent->touches};
            ++referent;
        } else {
            code.variable_names.push_back(&parameter.name);
            place.touches = {lowering.out.height(), code.layout.slot_count(parameter.type)};
        }
        lowering.out.push({.role = StackEntry::Role::local,
                           .is_shared = place.is_shared,
                           .slots = parameter.is_reference ? 1 : place.touches.count,
                           .type = place.type,
                           .local = &parameter});
        lowering.locals[index] = {place, lowering.out.shape()};
    }
}

class ProgramLowering {
public:
    explicit ProgramLowering(const Program& program)
        : program_(program), code_{.layout = Layout(program)}, table_(program, code_) {}

    Code run() && {
        for (const Global& global : program_.globals) code_.variable_names.push_back(&global.name);
        for (const Body& body : program_.bodies) {
            code_.bodies.push_back(add_root());
            lower_function(code_.bodies.back(), &body, {}, Op::end, lower_body);
        }
        for (const Expr& condition : program_.invariants) code_.invariants.push_back(lower_condition(condition));
        for (const Expr& condition : program_.conditions) code_.conditions.push_back(lower_condition(condition));
        while (const FunctionTable::Entry* waiting = table_.take_waiting())
            lower_method(waiting->first, waiting->second);

        std::vector<int> stack_heights(code_.functions.size(), -1);
        for (int function = 0; function < std::ssize(code_.functions); ++function) order(function, stack_heights);
        if (program_.headers.rules.allow_hoist) find_hoistable_variables(code_);
        return std::move(code_);
    }

private:
    int add_root() {
        code_.functions.emplace_back();
        return static_cast<int>(code_.functions.size()) - 1;
    }

    int lower_condition(const Expr& condition) {
        const int function = add_root();
        lower_function(function, nullptr, {.whole = true}, Op::end,
                       [&](Lowering& lowering) { lower_value(lowering, condition); });
        return function;
    }

    void lower_method(const CallContext& context, int function) {
        const Method& method = program_.methods[context.method];
        lower_function(function, &method.body, context.surroundings, Op::return_to_caller, [&](Lowering& lowering) {
            bind_parameters(lowering, method, context.referents);
            lower_body(lowering);
        });
    }

    template <class Fill>
    void lower_function(int function, const Body* body, Surroundings surroundings, Op last, const Fill& fill) {
        Lowering lowering{program_, code_, table_, Emitter(program_, code_, function, surroundings), body};
        if (body != nullptr) lowering.locals.resize(body->locals.size());
        const int first = lowering.out.here();
        fill(lowering);
        lowering.out.emit({.op = last});
        code_.functions[function].instructions = {first, lowering.out.here() - first};
    }

    // Methods don't recurse, so the most that a call adds to the stack is known, and is returned.
    int order(int index, std::vector<int>& stack_heights) {
        if (stack_heights[index] >= 0) return stack_heights[index];
        Function& function = code_.functions[index];
        int most = function.height;
        for (const Instruction& call : code_.instructions_in(function.instructions)) {
            if (call.op != Op::call) continue;
            function.callees.push_back(call.count);
            most = std::max(most, call.slot + order(call.count, stack_heights));
            check_stack_height(program_, most, call.expr->span);
        }
        std::ranges::sort(function.callees);
        function.callees.erase(std::ranges::unique(function.callees).begin(), function.callees.end());
        code_.callees_first.push_back(index);
        return stack_heights[index] = most;
    }

    const Program& program_;
    Code code_;
    FunctionTable table_;
};

}  // namespace

Code lower(const Program& program) {
    return ProgramLowering(program).run();
}

}  // namespace interleave
