// Fills an image's classes, constants and type tests.
#include "src/emit/classes.h"

#include <algorithm>

#include "src/emit/build.h"
#include "src/language/wording.h"

namespace interleave::emit {

using image::Shape;

image::Class& Classes::at(ClassId id) {
    return build_.image.classes[static_cast<std::size_t>(id)];
}

ClassId Classes::add(Shape shape, std::string name, std::vector<image::Slot> slots, bool is_library) {
    build_.image.classes.push_back(
        {.name = std::move(name), .shape = shape, .is_library = is_library, .slots = std::move(slots)});
    return static_cast<ClassId>(build_.image.classes.size() - 1);
}

ClassId Classes::id_of(const Type* type) {
    if (const auto found = ids_.find(type); found != ids_.end()) return found->second;
    const ClassId id =
        add(Shape::object, name_of(type), {}, type->kind == TypeKind::named && type->definition->is_library);
    image::Class& made = at(id);
    made.type_name = short_name_of(type);
    made.full_name = full_name_of(type);
    made.type_object = static_cast<int>(build_.image.constants.size());
    build_.image.constants.push_back({.type = id});
    return ids_[type] = id;
}

ClassId Classes::created(const Type* type) {
    if (const auto found = created_ids_.find(type); found != created_ids_.end()) return found->second;
    const ClassId id = created_ids_[type] = id_of(type);
    if (!build_.is_known(type)) return id;
    created_.push_back({type, id, build_.user_place()});
    image::Class& made = at(id);
    if (type->kind == TypeKind::array) {
        const Type* element = type->arguments[0];
        made.shape = Shape::array;
        made.rank = type->rank;
        made.slots = build_.layouts.of_value(element).slots;
        if (!is_struct(element)) made.element_test = test_of(element);
    } else if (is_struct(type)) {
        made.slots = build_.layouts.of_value(type).slots;
        for (image::Slot& slot : made.slots) slot.is_readonly = is_immutable(type);
    } else if (type->special() == Special::string) {
        made.shape = Shape::string;
    } else {
        if (type->is(Category::delegate_type)) made.shape = Shape::delegate;
        if (made.full_name == "Interleave.Coroutine" && made.is_library) made.shape = Shape::coroutine;
        made.slots = build_.layouts.of_object(type).slots;
    }
    return id;
}

ClassId Classes::cell_of(const Variable* variable, const Type* type) {
    const auto [found, is_new] = cells_.try_emplace({variable, type});
    if (is_new) {
        found->second = add(Shape::cell, std::string(variable->name),
                            build_.layouts.named(variable->name, type, build_.layouts.id_of(variable)),
                            !build_.locations.is_users(build_.place));
    }
    return found->second;
}

int Classes::selector_of(const MemberUse& method) {
    const auto index = std::ranges::find(selectors_, method, &Selector::method) - selectors_.begin();
    if (index == std::ssize(selectors_)) selectors_.push_back({method, build_.user_place()});
    return static_cast<int>(index);
}

int Classes::test_of(const Type* type, bool is_exact) {
    const auto index = std::ranges::find(tests_, std::pair(type, is_exact)) - tests_.begin();
    if (index == std::ssize(tests_)) tests_.emplace_back(type, is_exact);
    return static_cast<int>(index);
}

int Classes::text_constant(const std::u16string& text) {
    const auto [found, is_new] = texts_.try_emplace(text, static_cast<int>(build_.image.constants.size()));
    if (is_new) build_.image.constants.push_back({text});
    return found->second;
}

int Classes::type_constant(const Type* type) {
    created(build_.symbols.library("System.Type"));
    return at(id_of(type)).type_object;
}

FunctionId Classes::method_for(const Created& receiver, const Selector& selector) {
    if (!build_.symbols.is_subtype(receiver.type, selector.method.owner)) return FunctionId::none;
    build_.place = build_.origin = selector.origin.source != nullptr ? selector.origin : receiver.origin;
    if (const auto found = build_.symbols.implementation(receiver.type, selector.method)) {
        return build_.functions.of_member(erased(*found));
    }
    if (receiver.origin.source != nullptr) build_.place = receiver.origin;
    build_.report(in_ticks(name_of(receiver.type)) + " does not implement " +
                  in_ticks(function_name(selector.method, nullptr)));
    return FunctionId::none;
}

void Classes::dispatch() {
    for (Created& receiver : created_) {
        for (; receiver.selectors_seen < selectors_.size(); ++receiver.selectors_seen) {
            const FunctionId method = method_for(receiver, selectors_[receiver.selectors_seen]);
            if (method == FunctionId::none) continue;
            at(receiver.id).methods.resize(receiver.selectors_seen, FunctionId::none);
            at(receiver.id).methods.push_back(method);
        }
    }
}

bool Classes::passes(const Type* type, const Type* wanted, bool is_exact) {
    const auto underlying = [&](const Type* of) {
        return of->is(Category::enum_type) ? build_.symbols.underlying_of(of) : of;
    };
    return is_exact ? underlying(type) == underlying(wanted) : build_.symbols.is_subtype(type, wanted);
}

void Classes::finish() {
    for (image::Class& made : build_.image.classes) made.passes.resize(tests_.size());
    for (const Created& made : created_) {
        for (std::size_t i = 0; i < tests_.size(); ++i) {
            at(made.id).passes[i] = passes(made.type, tests_[i].first, tests_[i].second);
        }
    }
}

}  // namespace interleave::emit
