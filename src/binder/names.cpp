#include "src/binder/names.h"

#include <algorithm>

#include "src/binder/constants.h"
#include "src/binder/conversions.h"
#include "src/binder/expressions.h"
#include "src/binder/members.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

const Local* find_local(Context c, std::string_view name) {
    for (const Scope* scope = c.scope; scope != nullptr; scope = scope->outer) {
        if (const auto found = scope->names.find(name); found != scope->names.end()) return &found->second;
    }
    return nullptr;
}

Value local_value(Context c, const Local& local, std::string_view name, Types type_arguments) {
    // In an initializer, a primary constructor's parameter stands for its field, if it has one.
    if (local.constant != nullptr && local.constant->form == Form::field)
        return place_value(constant_here(c, local.constant));
    if (local.constant != nullptr) return value_of(constant_here(c, local.constant));
    if (local.function != nullptr) {
        local.function->is_used = true;
        return {.sort = Sort::methods,
                .place = c.place,
                .name = name,
                .items = {type_value(c, c.around().definition->self)},
                .candidates = {{.local = local.function}},
                .type_arguments = std::move(type_arguments)};
    }
    if (local.variable->is_address && local.variable->owner != c.function().code) {
        return value_of(c.fail("a lambda or local function can't use " + in_ticks(name) + ", which is a `ref`"));
    }
    return place_value(named_by(c, local.variable), local.is_readonly);
}

Value named_value(Context c, const Named& named) {
    if (named.type != nullptr) return type_value(c, named.type);
    return {.sort = Sort::space, .place = c.place, .space = *named.space};
}

bool is_found(const Named& named) {
    return named.type != nullptr || named.space.has_value();
}

// The `this`, or the type, through which a simple name uses a member of a type around.
Value implied_receiver(Context c, const Definition* definition, const Found& found) {
    const Function& function = c.function();
    const bool has_this = definition == c.around().definition && function.self != nullptr && !c.scope->lacks_this;
    bool wants_this = found.other && !found.other->member->is_static();
    for (const Candidate& candidate : found.overloads) wants_this |= !candidate.use.member->is_static();
    if (!has_this || !wants_this) return type_value(c, definition->self);
    Value self = this_value(c);
    self.may_be_type = true;
    return self;
}

std::optional<Value> member_around(Context c, std::string_view name, const Types& type_arguments, bool is_called) {
    for (const Definition* definition = c.around().definition; definition != nullptr; definition = definition->outer) {
        Found found = find_members(c, definition->self, name, is_called);
        if (!type_arguments.empty()) found.other.reset();
        if (found.is_empty()) {
            if (!is_called && c.symbols().find_in({definition->self}, name, type_arguments, c.around()).type != nullptr)
                break;
            continue;
        }
        Value receiver = implied_receiver(c, definition, found);
        if (receiver.is_error()) return receiver;
        // A member that is named as a type hides it only where there is an object to use it on.
        const bool lacks_object = found.other && !found.other->member->is_static() && receiver.sort == Sort::type;
        if (lacks_object && c.symbols().find(name, {}, c.around()).type != nullptr) break;
        return use_members(c, receiver, name, std::move(found), type_arguments);
    }
    return std::nullopt;
}

std::optional<Value> imported_member(Context c, std::string_view name, const Types& type_arguments, bool is_called) {
    std::optional<Value> methods;
    for (const Type* imported : c.symbols().static_imports(c.around())) {
        Found found = find_members(c, imported, name, is_called);
        if (found.is_empty()) continue;
        if (methods)
            found.overloads.insert(found.overloads.end(), methods->candidates.begin(), methods->candidates.end());
        methods = use_members(c, type_value(c, imported), name, std::move(found), type_arguments);
        if (methods->sort != Sort::methods) break;
    }
    return methods;
}

Value simple_name(Context c, std::string_view name, const Types& type_arguments, bool is_called) {
    if (const Local* local = find_local(c, name);
        local != nullptr && (type_arguments.empty() || local->function != nullptr)) {
        return local_value(c, *local, name, type_arguments);
    }
    const Member* member = c.function().member;
    const Member* property = member->parent;
    if (name == "field" && property != nullptr && property->storage != nullptr && property->syntax != nullptr &&
        property->syntax->mentions_field) {
        Found found{.other = MemberUse{property->storage, member->owner->self}};
        Value storage = use_members(c, implied_receiver(c, member->owner, found), name, found, {});
        storage.is_readonly = false;
        return storage;
    }
    if (std::optional<Value> value = member_around(c, name, type_arguments, is_called)) return *value;
    const Named named = c.symbols().find(name, type_arguments, c.around());
    if (is_found(named) && !is_called) return named_value(c, named);
    if (std::optional<Value> value = imported_member(c, name, type_arguments, is_called)) return *value;
    if (is_found(named)) return named_value(c, named);
    const Value self = type_value(c, c.around().definition->self);
    if (!find_members(c.trusted(), self.type, name).is_empty() ||
        std::ranges::any_of(lineage(c, self.type), is_error)) {
        return value_of(refuse_member(c, self, name));
    }
    return value_of(c.fail(c.symbols().why_unknown(name)));
}

Value qualified_name(Context c, const Node& node, const Types& type_arguments, bool is_called) {
    const Node& left = *node.parts.front();
    const std::string_view name = node.text;
    Value receiver = bind_any(c, left);
    if (receiver.sort == Sort::space) {
        const Named named = c.symbols().find_in({.space = receiver.space}, name, type_arguments, c.around());
        return is_found(named) ? named_value(c, named) : value_of(c.fail(c.symbols().why_unknown(name)));
    }
    // In `Color.Red`, a member `Color` of the type `Color` may be either.
    const bool is_namesake = left.kind == Kind::name && receiver.type != nullptr &&
                             receiver.type->kind == TypeKind::named && receiver.type->definition->name == left.text;
    if (receiver.sort == Sort::type || is_namesake) {
        const Named nested = c.symbols().find_in({receiver.type}, name, type_arguments, c.around());
        if (nested.type != nullptr && !is_called) return named_value(c, nested);
        if (receiver.sort == Sort::type) return access(c, receiver, name, type_arguments, is_called);
    }
    receiver = read(c, receiver);
    if (receiver.sort != Sort::term) receiver = value_of(natural(c, receiver));
    if (is_void(receiver.type)) return value_of(c.fail("this gives no value, so it has no " + in_ticks(name)));
    receiver.may_be_type = is_namesake;
    return access(c, receiver, name, type_arguments, is_called);
}

}  // namespace

Value bind_name(Context c, const Node& node, bool is_called) {
    Types type_arguments;
    for (std::size_t i = node.kind == Kind::member ? 1 : 0; i < node.parts.size(); ++i) {
        if (node.parts[i] == nullptr) return value_of(c.fail("a type argument is missing"));
        type_arguments.push_back(c.type_named(*node.parts[i]));
        if (is_error(type_arguments.back())) return value_of(c.failed());
    }
    return node.kind == Kind::member ? qualified_name(c, node, type_arguments, is_called)
                                     : simple_name(c, node.text, type_arguments, is_called);
}

bool is_discard(Context c, const Node& node) {
    return node.kind == Kind::name && node.text == "_" && node.number == 0 && find_local(c, "_") == nullptr &&
           find_members(c, c.around().definition->self, "_").is_empty();
}

const Type* declared_type(Context c, const Node& syntax) {
    const Node& bare = syntax.kind == Kind::nullable_type ? *syntax.parts.front() : syntax;
    return bare.kind == Kind::name && bare.text == "var" && bare.number == 0 ? nullptr : c.type_named(syntax);
}

}  // namespace interleave::csharp
