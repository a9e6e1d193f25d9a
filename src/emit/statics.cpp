// Decides where each type's static fields live, and when they are initialised.
#include "src/emit/statics.h"

#include <algorithm>
#include <unordered_set>

#include "src/emit/assembler.h"
#include "src/emit/build.h"
#include "src/emit/quiet_initializers.h"
#include "src/language/utf16.h"

namespace interleave::emit {
namespace {

// As in .NET, these are what run a static constructor that is written out.
bool is_first_use(const Job& job) {
    const Member* member = job.use.member;
    return job.nested == nullptr &&
           (member->is_static() || member->kind == MemberKind::constructor || is_struct(job.use.owner));
}

}  // namespace

const Member* Statics::constructor_of(const csharp::Definition* definition) {
    const auto [found, is_new] = constructors_.try_emplace(definition);
    if (is_new) {
        for (const Member* member : build_.symbols.members_of(definition)) {
            if (member->kind == MemberKind::constructor && member->is_static()) found->second = member;
        }
    }
    return found->second;
}

Statics::When Statics::when_of(const Type* type, const Member* constructor) {
    if (constructor == nullptr) return When::never;
    if (type->definition->is_library || std::ranges::count(build_.request.set_up, type) > 0) return When::in_set_up;
    if (constructor->implied != csharp::Implied::static_constructor) return When::at_first_use;
    return is_quiet(build_.binder.body_of(constructor)) ? When::in_set_up : When::at_first_field;
}

Statics::Home& Statics::home_of(const Type* type) {
    if (const auto found = by_type_.find(type); found != by_type_.end()) return *found->second;
    Home& home = homes_.emplace_back();
    home.constructor = {constructor_of(type->definition), type};
    home.when = when_of(type, home.constructor.member);
    std::vector<image::Slot> slots = build_.layouts.of_statics(type).slots;
    home.failure_slot = static_cast<int>(slots.size());
    if (home.when >= When::at_first_field) slots.push_back({.path = "<failure>", .look = image::Look::address});
    home.holder =
        build_.classes.add(image::Shape::statics, name_of(type), std::move(slots), type->definition->is_library);
    if (home.when == When::in_set_up) home.eager = build_.functions.of_member(home.constructor);
    by_holder_[home.holder] = &home;
    return *(by_type_[type] = &home);
}

ClassId Statics::holder_of(const Type* type) {
    return home_of(type).holder;
}

void Statics::before_field(Assembler& code, const Job& job, const Type* owner) {
    const Home& home = home_of(owner);
    if (home.when < When::at_first_field) return;
    if (job.use.owner == owner && job.nested == nullptr) {
        if (job.use.member == home.constructor.member) return;
        if (home.when == When::at_first_use && is_first_use(job)) return;
    }
    code.call(build_.functions.of_trigger(home.constructor));
}

void Statics::before_body(Assembler& code, const Job& job) {
    if (job.use.owner->definition->is_library || !is_first_use(job)) return;
    const Member* constructor = constructor_of(job.use.owner->definition);
    if (constructor == nullptr || constructor == job.use.member) return;
    if (constructor->implied == csharp::Implied::static_constructor) return;
    const Home& home = home_of(job.use.owner);
    if (home.when == When::at_first_use) code.call(build_.functions.of_trigger(home.constructor));
}

int Statics::thread_static_key(const MemberUse& field) {
    const int next = static_cast<int>(thread_static_keys_.size());
    return thread_static_keys_.try_emplace({field.member, field.owner}, next).first->second;
}

void Statics::write_trigger(Assembler& code, const Job& job) {
    const Home& home = home_of(job.use.owner);
    const Target ended = code.target();
    const Target initialised = code.target();
    const Target sound = code.target();
    code.add(Op::begin_initializer, home.holder);
    code.jump_if(false, initialised);
    image::Handler handler{.begin = code.here()};
    code.call(build_.functions.of_member(home.constructor));
    handler.end = code.here();
    code.jump(ended);

    handler.target = code.enter();
    code.function().handlers.push_back(handler);
    const int cause = code.save();
    const Type* failure = build_.symbols.library("System.TypeInitializationException");
    code.add(Op::statics, home.holder);
    code.add(Op::new_object, build_.classes.created(failure));
    code.duplicate();
    code.add(Op::constant, build_.classes.text_constant(utf16_of(full_name_of(job.use.owner))));
    code.load_local(cause);
    code.call(build_.functions.of_member(build_.library_method(failure, ".ctor", 2)));
    code.duplicate();
    code.add(Op::seal);
    code.store_unshared(home.failure_slot);

    code.bind(ended);
    code.add(Op::end_initializer, home.holder);
    code.bind(initialised);
    code.add(Op::statics, home.holder);
    code.load_unshared(home.failure_slot);
    code.jump_if(false, sound);
    code.add(Op::statics, home.holder);
    code.load_unshared(home.failure_slot);
    code.add(Op::throw_value);
    code.bind(sound);
    code.add(Op::return_value);
}

void Statics::set_up_after_its_needs(Assembler& code, Home& home) {
    if (home.eager == FunctionId::none || std::exchange(home.is_ordered, true)) return;
    std::vector<FunctionId> pending{home.eager};
    std::unordered_set<FunctionId> seen{home.eager, FunctionId::none};
    while (!pending.empty()) {
        const image::Function& function = build_.image.functions[static_cast<std::size_t>(pending.back())];
        pending.pop_back();
        for (const image::Instruction& instruction : function.code) {
            const auto callee = static_cast<FunctionId>(instruction.a);
            if (instruction.op == Op::call && seen.insert(callee).second) pending.push_back(callee);
            if (instruction.op == Op::statics) {
                set_up_after_its_needs(code, *by_holder_.at(static_cast<ClassId>(instruction.a)));
            }
        }
    }
    build_.place = home.constructor.member->place;
    code.call(home.eager);
    code.add(Op::statics, home.holder);
    code.add(Op::seal);
}

void Statics::write_set_up(Assembler& code) {
    // The library's come first, since the user's may reach them through virtual calls, which are not followed.
    for (const bool is_library : {true, false}) {
        for (Home& home : homes_) {
            if (home.constructor.owner->definition->is_library == is_library) set_up_after_its_needs(code, home);
        }
    }
    code.add(Op::return_value);
}

}  // namespace interleave::emit
