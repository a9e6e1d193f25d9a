// Decides where each type's static fields live, and when they are initialised.
#pragma once
#include <cstdint>
#include <deque>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "src/emit/functions.h"

namespace interleave::emit {

class Assembler;

class Statics {
public:
    explicit Statics(Build& build) : build_(build) {}

    // The object that holds the type's static fields. If they are initialised in `set_up`, this asks for that.
    ClassId holder_of(const Type* type);
    // Each writes what initialises the type first, if anything must.
    void before_field(Assembler& code, const Job& job, const Type* owner);
    void before_body(Assembler& code, const Job& job);
    [[nodiscard]] int thread_static_key(const MemberUse& field);

    void write_trigger(Assembler& code, const Job& job);
    // Once every function is written.
    void write_set_up(Assembler& code);

private:
    enum class When : std::uint8_t { never, in_set_up, at_first_field, at_first_use };
    struct Home {
        ClassId holder = ClassId::none;
        When when = When::never;
        MemberUse constructor;
        FunctionId eager = FunctionId::none;
        int failure_slot = 0;  // the exception that every use throws, once the constructor has failed
        bool is_ordered = false;
    };

    Home& home_of(const Type* type);
    [[nodiscard]] const Member* constructor_of(const csharp::Definition* definition);
    [[nodiscard]] When when_of(const Type* type, const Member* constructor);
    void set_up_after_its_needs(Assembler& code, Home& home);

    Build& build_;
    std::deque<Home> homes_;
    std::unordered_map<const Type*, Home*> by_type_;
    std::unordered_map<ClassId, Home*> by_holder_;
    std::unordered_map<const csharp::Definition*, const Member*> constructors_;
    std::map<std::pair<const Member*, const Type*>, int> thread_static_keys_;
};

}  // namespace interleave::emit
