// Numbers each instance of a function when it is first needed, and keeps those that are still to be written.
#pragma once
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "src/emit/names.h"

namespace interleave::emit {

struct Build;

struct Job {
    FunctionId id = FunctionId::none;
    MemberUse use;
    const Body* nested = nullptr;  // a lambda, local function or coroutine in the member
    csharp::Substitution substitution;
    // A delegate passes it a first argument: an extension method's receiver, or a closure. Otherwise what a nested
    // body captures comes after its parameters.
    bool is_closed = false;
    bool is_trigger = false;  // it runs `use`, a static constructor, unless that has been run
    Place origin;
    ClassId closure = ClassId::none;
};

class Functions {
public:
    explicit Functions(Build& build) : build_(build) {}

    // The types are erased, and are not open.
    FunctionId of_member(const MemberUse& use, bool is_closed = false);
    [[nodiscard]] FunctionId of_trigger(const MemberUse& static_constructor);
    // `around` is any job of the same member in which the body is in scope.
    [[nodiscard]] Job& of_nested(const Job& around, const Body* body, const Types& type_arguments, bool is_closed);

    // Null when all are written.
    [[nodiscard]] const Job* next();

private:
    Job& add(Job job);

    Build& build_;
    std::deque<Job> jobs_;
    std::size_t written_ = 0;
    std::map<std::vector<const void*>, Job*> by_key_;
    Job refused_;
};

[[nodiscard]] MemberUse erased(MemberUse use);

}  // namespace interleave::emit
