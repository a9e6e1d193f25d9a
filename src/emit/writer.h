// The state of one function as it is written, and the parts that write each kind of term. They call each other.
#pragma once
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "src/emit/assembler.h"
#include "src/emit/build.h"

namespace interleave::emit {

struct Storage {
    int slot = 0;
    bool is_cell = false;
};

struct Destination {
    Target target{};
    std::size_t regions = 0;          // how many are around it
    std::optional<std::size_t> loop;  // that it starts
};

// The inside of a `try` with a `finally`, or of an `atomic`.
struct Region {
    // For each place that is jumped to from inside, the copy of the `finally` that leads there. None is a return.
    std::vector<std::pair<std::optional<csharp::Label>, Target>> exits;
};

struct Writer {
    Build& build;
    const Job& job;
    Assembler code{build};
    bool has_unshared_elements = false;
    std::unordered_map<const Variable*, Storage> variables;
    std::unordered_map<csharp::Label, Destination> labels;
    std::vector<Region> regions;
    int result_slot = 0;  // where the result waits while `finally` blocks run
    std::unordered_map<const Type*, const Type*> instances;

    // With this function's type arguments, and erased.
    [[nodiscard]] const Type* concrete(const Type* type);
    [[nodiscard]] MemberUse concrete(MemberUse use);
    [[nodiscard]] int size_of(const Type* type) { return build.layouts.size_of(concrete(type)); }
    [[nodiscard]] int size_of(const Term& term) { return term.is_address ? 1 : size_of(term.type); }
};

// Makes a term's place the current one while it lasts.
class At {
public:
    At(Writer& writer, const Term& term) : build_(writer.build), before_(build_.place) {
        if (term.place.source != nullptr) build_.place = term.place;
    }
    At(const At&) = delete;
    At& operator=(const At&) = delete;
    ~At() { build_.place = before_; }

private:
    Build& build_;
    Place before_;
};

// Where a value lies: in the frame, or some slots on from an address that has been pushed.
struct Spot {
    const Type* type = nullptr;  // null if what lies there is an address
    bool is_local = false;
    int offset = 0;
    Access access = Access::plain;
    FieldId field = FieldId::none;
};

// function.cpp
[[nodiscard]] image::Function write_function(Build& build, const Job& job);

// values.cpp
void write_value(Writer& writer, const Term& term);
void write_effect(Writer& writer, const Term& term);
// Nothing that it does can be seen, and it can't fail.
[[nodiscard]] bool is_inert(const Writer& writer, const Term& term);

// places.cpp
[[nodiscard]] bool is_place(Writer& writer, const Term& term);
[[nodiscard]] Spot locate(Writer& writer, const Term& place);
void load(Writer& writer, const Spot& spot);
// The value has been pushed, after the spot's address.
void store(Writer& writer, const Spot& spot);
void write_field(Writer& writer, const Term& field);
void write_address(Writer& writer, const Term& address);
void write_assignment(Writer& writer, const Term& place, const Term& value, bool gives_value);

// variables.cpp
void declare(Writer& writer, const Variable* variable, bool needs_zero);
void declare_arguments(Writer& writer, const Body& body);
[[nodiscard]] Spot locate(Writer& writer, const Variable* variable);
// Pushes what the body captures, and gives the number of slots.
int pass_captures(Writer& writer, const Body* body);
void write_closure(Writer& writer, Job& lambda);

// casts.cpp
// Of a value that has been pushed.
void box(Writer& writer, const Type* type);
void write_cast(Writer& writer, const Term& cast);
void write_is_type(Writer& writer, const Term& test);
void write_is_null(Writer& writer, const Term& operand);

// calls.cpp
void write_call(Writer& writer, const Term& call);
void write_nested_call(Writer& writer, const Term& call);
void write_new_object(Writer& writer, const Term& creation);
void write_delegate(Writer& writer, const Term& term);

// externs.cpp
void write_extern_call(Writer& writer, const Term& call, const MemberUse& use);

// flow.cpp
// Jumps if the test is `sense`.
void write_branch(Writer& writer, const Term& test, bool sense, Target target);
void write_conditional(Writer& writer, const Term& term, bool gives_value);
void write_block(Writer& writer, const Term& block, bool gives_value);
void write_label(Writer& writer, const Term& label);
void write_loop(Writer& writer, const Term& loop);
void write_go_to(Writer& writer, csharp::Label label);
void write_return(Writer& writer, const Term& term);
void write_try_catch(Writer& writer, const Term& term);
// Of a `try_finally` or an `atomic`.
void write_region(Writer& writer, const Term& term);
void mark_statement(Writer& writer);

}  // namespace interleave::emit
