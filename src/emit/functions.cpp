// Numbers each instance of a function when it is first needed.
#include "src/emit/functions.h"

#include <algorithm>

#include "src/emit/build.h"
#include "src/language/wording.h"

namespace interleave::emit {
namespace {

constexpr int deepest_type = 32;
constexpr std::size_t most_functions = 20'000;

bool is_deeper_than(const Type* type, int depth) {
    return depth == 0 ||
           std::ranges::any_of(type->arguments, [&](const Type* part) { return is_deeper_than(part, depth - 1); });
}

const Type* erased_type(const Type* type) {
    return type->kind == TypeKind::error ? type : type->erased;
}

}  // namespace

MemberUse erased(MemberUse use) {
    use.owner = erased_type(use.owner);
    for (const Type*& argument : use.type_arguments) argument = erased_type(argument);
    return use;
}

FunctionId Functions::of_member(const MemberUse& use, bool is_closed) {
    if (use.member == nullptr || !build_.is_known(use.owner)) return FunctionId::none;
    return add({.use = use, .substitution = build_.symbols.substitution_of(use), .is_closed = is_closed}).id;
}

FunctionId Functions::of_trigger(const MemberUse& static_constructor) {
    const csharp::Substitution substitution = build_.symbols.substitution_of(static_constructor);
    return add({.use = static_constructor, .substitution = substitution, .is_trigger = true}).id;
}

Job& Functions::of_nested(const Job& around, const Body* body, const Types& type_arguments, bool is_closed) {
    csharp::Substitution substitution = build_.symbols.substitution_of(around.use);
    for (const Body* outer = body->outer; outer != nullptr && outer->outer != nullptr; outer = outer->outer) {
        for (const Type* parameter : outer->type_parameters) {
            substitution.parameters.push_back(parameter);
            substitution.arguments.push_back(build_.symbols.substitute(parameter, around.substitution));
        }
    }
    if (type_arguments.size() != body->type_parameters.size()) {
        build_.report(in_ticks(body->name) + " needs type arguments");
        return refused_;
    }
    for (std::size_t i = 0; i < type_arguments.size(); ++i) {
        substitution.parameters.push_back(body->type_parameters[i]);
        substitution.arguments.push_back(type_arguments[i]);
    }
    return add({.use = around.use, .nested = body, .substitution = std::move(substitution), .is_closed = is_closed});
}

Job& Functions::add(Job job) {
    std::vector<const void*> key{job.use.member, job.nested, job.is_closed ? this : nullptr,
                                 job.is_trigger ? this : nullptr};
    key.insert(key.end(), job.substitution.arguments.begin(), job.substitution.arguments.end());
    if (const auto found = by_key_.find(key); found != by_key_.end()) return *found->second;
    for (const Type* argument : job.substitution.arguments) {
        if (!build_.is_known(argument)) return refused_;
        if (!is_deeper_than(argument, deepest_type)) continue;
        build_.report(past_limit("the nesting of type arguments", deepest_type) +
                      "; a generic method or type that uses itself with ever larger types is not supported");
        return refused_;
    }
    if (jobs_.size() >= most_functions) {
        if (build_.binder.problems().empty()) {
            build_.report(
                past_limit("the number of methods reached, with each set of type arguments,", most_functions));
        }
        return refused_;
    }
    job.id = static_cast<FunctionId>(build_.image.functions.size());
    job.origin = build_.user_place();
    build_.image.functions.emplace_back();
    return *(by_key_[std::move(key)] = &jobs_.emplace_back(std::move(job)));
}

const Job* Functions::next() {
    return written_ < jobs_.size() ? &jobs_[written_++] : nullptr;
}

}  // namespace interleave::emit
