#include "src/binder/creation.h"

#include <algorithm>

#include "src/binder/arguments.h"
#include "src/binder/calls.h"
#include "src/binder/conversions.h"
#include "src/binder/expressions.h"
#include "src/binder/indexing.h"
#include "src/binder/members.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

void run_initializer(Context c, const Value& object, const Node& initializer, Sequence& sequence);

void set_member(Context c, const Value& object, const Node& assignment, Sequence& sequence) {
    const Node& left = *assignment.parts[0];
    const Node& right = *assignment.parts[1];
    const Value self = read(c, object);
    Value target = left.kind == Kind::initializer_index ? index_into(c, self, bind_arguments(c, left.parts))
                                                        : access(c.at(left), self, left.text);
    if (target.type == nullptr) target = value_of(c.fail(describe(target) + " can't be assigned"));
    if (right.kind == Kind::initializer) {
        for (const Term*& argument : target.arguments) argument = sequence.keep(argument);
        run_initializer(c, target, right, sequence);
        return;
    }
    const Term* value = bind_as(c, right, target.type);
    const Member* setter = target.sort == Sort::property ? target.member.member->setter : nullptr;
    const bool may_initialize = setter != nullptr && c.symbols().is_accessible(setter, c.around());
    sequence.add(write(may_initialize ? c.trusted() : c, target, value));
}

void run_initializer(Context outer, const Value& object, const Node& initializer, Sequence& sequence) {
    for (const Node* item : initializer.parts) {
        const Context c = outer.at(*item);
        if (item->kind == Kind::assignment && item->text == "=") {
            set_member(c, object, *item, sequence);
            continue;
        }
        const Values arguments =
            item->kind == Kind::initializer ? bind_arguments(c, item->parts) : Values{bind_value(c, *item)};
        sequence.add(call(c, access(c, read(c, object), "Add", {}, true), arguments).term);
    }
}

const Term* initialized(Context c, const Term* object, const Node* initializer) {
    if (initializer == nullptr) return object;
    Sequence sequence(c);
    const Term* kept = sequence.temporary(object->type);
    if (kept->form == Form::error) return kept;
    sequence.add(initialize(c, kept->variable, object));
    run_initializer(c, place_value(kept), *initializer, sequence);
    return sequence.finish(kept);
}

const Term* construct(Context c, const Type* type, const Values& arguments) {
    if (type->kind == TypeKind::parameter) {
        // The library needs no constraint, as it stands in for what .NET does by reflection.
        const bool is_known =
            type->parameter->has_new || type->parameter->is_struct || c.function().member->owner->is_library;
        const bool can_be_made = arguments.empty() && is_known;
        return can_be_made ? make(c, Form::new_object, type)
                           : c.fail("`new " + name_of(type) + "()` needs the constraint `new()`");
    }
    if (is_error(type)) return c.failed();
    if (type->kind != TypeKind::named || type->is(Category::interface_type) ||
        (type->definition->modifiers & (abstract_modifier | static_modifier)) != 0) {
        return c.fail(in_ticks(type) + " can't be made with `new`");
    }
    return call_constructor(c, type, arguments);
}

// An anonymous object can't be changed, so the copy is made with its new values.
const Term* anonymous_with(Context c, const Term* original, const Node& initializer) {
    Sequence sequence(c);
    const Value source = value_of(sequence.keep(original));
    std::map<std::string_view, const Term*> changes;
    for (const Node* item : initializer.parts) {
        if (item->kind != Kind::assignment) return c.at(*item).fail("`with` takes only assignments");
        const std::string_view name = item->parts[0]->text;
        changes[name] = sequence.keep(bind_as(c, *item->parts[1], read_member(c.at(*item), source, name)->type));
    }
    Values arguments;
    for (const Member* member : c.symbols().members_of(source.type->definition)) {
        if (member->kind != MemberKind::property) continue;
        arguments.push_back(
            value_of(changes.contains(member->name) ? changes[member->name] : read_member(c, source, member->name)));
    }
    return sequence.finish(sealed(c, call_constructor(c, source.type, arguments)));
}

}  // namespace

const Term* bind_new_object(Context c, const Node& node, const Type* type) {
    const Values arguments = node.parts[1] != nullptr ? bind_arguments(c, node.parts[1]->parts) : Values();
    if (is_delegate(type)) {
        if (arguments.size() != 1) return c.fail("a new delegate takes one method");
        return convert(c, is_delegate(arguments[0].type) ? access(c, arguments[0], "Invoke") : arguments[0], type);
    }
    const Term* object = initialized(c, construct(c, type, arguments), node.parts.size() > 2 ? node.parts[2] : nullptr);
    // A record's copy is sealed by the `with` that asked for it.
    const Member* member = c.function().member;
    return member->is_generated && member->name == "__Clone" ? object : sealed(c, object);
}

const Term* bind_anonymous(Context c, const Node& node) {
    std::vector<std::string_view> names;
    Types types;
    Values arguments;
    for (const Node* part : node.parts) {
        const std::string_view name = part->text.empty() ? implied_name(*part->parts[0]) : part->text;
        if (name.empty() || std::ranges::find(names, name) != names.end())
            return c.at(*part).fail("this needs a name of its own");
        names.push_back(name);
        types.push_back(arguments.emplace_back(value_of(bind_term(c, *part->parts[0]))).type);
        if (is_error(types.back())) return c.failed();
        if (is_void(types.back())) return c.at(*part).fail("this gives no value");
    }
    return sealed(c, call_constructor(c, c.symbols().anonymous(names, types), arguments));
}

const Term* bind_with(Context c, const Node& node) {
    const Term* original = bind_term(c, *node.parts[0]);
    const Type* type = original->type;
    if (is_error(type)) return original;
    if (c.symbols().is_value_type(type)) return initialized(c, original, node.parts[1]);
    if (type->kind == TypeKind::named && type->definition->is_anonymous)
        return anonymous_with(c, original, *node.parts[1]);
    if (find_members(c.trusted(), type, "__Clone").is_empty()) return c.fail("`with` needs a record or a struct");
    return sealed(c, initialized(c, cast(c, call_method(c, value_of(original), "__Clone"), type), node.parts[1]));
}

const Term* sealed(Context c, const Term* object) {
    const bool is_done = c.symbols().is_value_type(object->type) || is_special(object->type, Special::string);
    return is_done ? object : make(c, Form::sealed, object->type, {object});
}

std::string_view implied_name(const Node& value) {
    if (value.kind == Kind::conditional_access) return implied_name(*value.parts[1]);
    return value.kind == Kind::name || value.kind == Kind::member ? value.text : "";
}

}  // namespace interleave::csharp
