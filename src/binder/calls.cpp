#include "src/binder/calls.h"

#include <algorithm>

#include "src/binder/arguments.h"
#include "src/binder/conversions.h"
#include "src/binder/expressions.h"
#include "src/binder/members.h"
#include "src/binder/names.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"
#include "src/language/utf16.h"

namespace interleave::csharp {
namespace {

const Term* receiver_term(Context c, Value receiver, const Member* member) {
    if (receiver.type->kind != TypeKind::parameter && !c.symbols().is_value_type(receiver.type)) return receiver.term;
    // The variable of a `foreach` or a `using` can't be assigned, yet its own methods change it.
    const bool keeps_it = receiver.term->form == Form::variable ||
                          (member->owner->modifiers & readonly_modifier) != 0 || member->has(readonly_modifier) ||
                          member->implied == Implied::accessor || is_nullable(receiver.type);
    // A number is read once, and a local whose address is never taken is cheaper to follow.
    const bool is_copied = number_in(c, receiver.type) || (receiver.is_readonly && !keeps_it) ||
                           c.symbols().is_reference_type(receiver.type);
    if (is_copied) receiver.is_place = false;
    return address_of(c, receiver);
}

Term* call_through(Context c, const Value& receiver, const MemberUse& use, Terms parts) {
    Term* term = call_term(c, use, std::move(parts));
    if (use.member->is_static() && use.member->is_virtual()) term->operand_type = receiver.type;
    if (receiver.is_base && !use.member->is_static() && term->form == Form::call) {
        if (use.member->has(abstract_modifier)) c.fail("an abstract member can't be called through `base`");
        term->form = Form::call_directly;
    }
    return term;
}

std::vector<std::string_view> defined_symbols(Context c) {
    for (const FileSyntax* file : c.session->options.files) {
        if (&file->source == c.place.source) return file->symbols;
    }
    return {"DEBUG", "TRACE"};
}

// A `[Conditional]` method is called only from a file that defines its symbol.
bool is_compiled_out(Context c, const Member* member) {
    const Attribute* attribute = member->attribute("Conditional");
    if (attribute == nullptr || attribute->arguments.empty()) return false;
    const Node* symbol = attribute->arguments.front();
    if (symbol->kind == Kind::argument) symbol = symbol->parts.front();
    const auto is_named = [&](std::string_view defined) { return interleave::utf16_of(defined) == symbol->value; };
    return symbol->kind == Kind::string_literal && std::ranges::none_of(defined_symbols(c), is_named);
}

const Term* call_match(Context c, const Value& receiver, const Match& match, const Values& arguments) {
    const Candidate& candidate = match.candidate;
    Sequence sequence(c);
    if (candidate.local != nullptr) {
        Term* term = make(c, Form::call_local, match.signature.type, arrange(c, match, arguments, sequence));
        term->body = candidate.local->body;
        term->member = candidate.use;
        term->is_address = term->body->returns_address;
        return sequence.finish(term);
    }
    const Member* member = candidate.use.member;
    if (is_compiled_out(c, member)) return group(c, {});
    const Term* self = member->is_static() ? nullptr : receiver_term(c, receiver, member);
    if (self != nullptr && is_reordered(match)) self = sequence.keep(self);
    Terms parts = arrange(c, match, arguments, sequence);
    if (self != nullptr) parts.insert(parts.begin(), self);
    return sequence.finish(call_through(c, receiver, candidate.use, std::move(parts)));
}

const Term* name_as_text(Context c, const Node& argument) {
    const Node* named = argument.parts.front();
    if (named->kind != Kind::name && named->kind != Kind::member) return c.fail("`nameof` takes a name");
    return string_term(c, named->text);
}

Value call_methods(Context c, const Value& methods, const Values& arguments) {
    const Value& receiver = methods.items.front();
    const Chosen chosen = choose_method(c, methods, arguments);
    if (chosen.match) return result_value(c, call_match(c, receiver, *chosen.match, chosen.arguments));
    if (chosen.overloads.candidates.empty()) {
        if (methods.candidates.empty()) return value_of(refuse_member(c, receiver, methods.name));
        return value_of(c.fail(in_ticks(methods.name) + (receiver.sort == Sort::type
                                                             ? " is not static, so it needs an object"
                                                             : " is static, so it is called through its type")));
    }
    const Type* owner = chosen.overloads.candidates.front().use.owner;
    const std::string prefix = owner != nullptr ? name_of(owner) + "." : "";
    return value_of(refuse_call(c, in_ticks(prefix + std::string(methods.name)), chosen.overloads, chosen.arguments));
}

}  // namespace

bool returns_address(const Member* member) {
    return member->has(ref_modifier) || (member->parent != nullptr && member->parent->has(ref_modifier));
}

Chosen choose_method(Context c, const Value& methods, const Values& arguments, bool is_exact) {
    const Value& receiver = methods.items.front();
    Chosen chosen{.overloads = {{}, methods.type_arguments, false, is_exact}, .arguments = arguments};
    for (const Candidate& candidate : methods.candidates) {
        const bool is_static = candidate.local != nullptr || candidate.use.member->is_static();
        if (receiver.sort == Sort::type ? is_static : !is_static || receiver.may_be_type) {
            chosen.overloads.candidates.push_back(candidate);
        }
    }
    Resolution resolution = resolve(c, chosen.overloads, arguments);
    chosen.match = std::move(resolution.match);
    if (chosen.match || resolution.is_ambiguous || receiver.sort == Sort::type) return chosen;

    Chosen extended{.overloads = {{}, methods.type_arguments, true, is_exact}, .arguments = {receiver}};
    extended.arguments.insert(extended.arguments.end(), arguments.begin(), arguments.end());
    for (const std::vector<MemberUse>& nearest : c.symbols().extensions(methods.name, c.around())) {
        extended.overloads.candidates.clear();
        for (const MemberUse& use : nearest) extended.overloads.candidates.push_back({use});
        resolution = resolve(c, extended.overloads, extended.arguments);
        extended.match = std::move(resolution.match);
        if (extended.match || resolution.is_ambiguous) return extended;
    }
    return chosen.overloads.candidates.empty() ? extended : chosen;
}

Value call(Context c, const Value& callee, const Values& arguments) {
    if (callee.sort == Sort::methods) return call_methods(c, callee, arguments);
    Value target = value_of(natural(c, read(c, callee)));
    if (target.is_error()) return target;
    if (!is_delegate(target.type)) return value_of(c.fail(describe(target) + " can't be called"));
    return call_methods(c, access(c, target, "Invoke"), arguments);
}

Value bind_call(Context c, const Node& node) {
    const Node& callee = *node.parts.front();
    if (callee.kind == Kind::name && callee.text == "nameof" && node.parts.size() == 2) {
        return value_of(name_as_text(c, *node.parts.back()));
    }
    const Value target = callee.kind == Kind::name || callee.kind == Kind::member
                             ? bind_name(c.at(callee), callee, true)
                             : bind_any(c, callee);
    return call(c, target, bind_arguments(c, std::span(node.parts).subspan(1)));
}

const Term* call_method(Context c, const Value& receiver, std::string_view name, const Values& arguments) {
    return call(c.trusted(), access(c.trusted(), receiver, name, {}, true), arguments).term;
}

const Term* call_library(Context c, std::string_view type, std::string_view name, const Values& arguments,
                         Types type_arguments) {
    const Value owner = type_value(c, c.symbols().library(type));
    return call(c.trusted(), access(c.trusted(), owner, name, std::move(type_arguments), true), arguments).term;
}

const Term* call_constructor(Context c, const Type* type, const Values& arguments, const Term* self) {
    if (is_error(c.checked(type))) return c.failed();
    Overloads overloads;
    bool has_hidden = false;
    for (const Member* constructor : c.symbols().members_named(type->definition, ".ctor")) {
        if (c.is_trusted || c.symbols().is_accessible(constructor, c.around())) {
            overloads.candidates.push_back({{constructor, type}});
        } else {
            has_hidden = true;
        }
    }
    const std::optional<Match> match = resolve(c, overloads, arguments).match;
    if (arguments.empty() && c.symbols().is_value_type(type) && (!match || !match->signature.parameters.empty())) {
        return self != nullptr ? store(c, dereference(c, self), zero(c, type)) : zero(c, type);
    }
    if (!match && has_hidden && overloads.candidates.empty()) {
        return c.fail("the constructor of " + in_ticks(type) + " is not accessible here");
    }
    if (!match) return refuse_call(c, in_ticks("new " + name_of(type)), overloads, arguments);
    Sequence sequence(c);
    Terms parts = arrange(c, *match, arguments, sequence);
    if (self != nullptr) parts.insert(parts.begin(), self);
    Term* term = self != nullptr ? make(c, Form::call_directly, c.void_type(), std::move(parts))
                                 : make(c, Form::new_object, type, std::move(parts));
    term->member = match->candidate.use;
    return sequence.finish(term);
}

Term* call_term(Context c, const MemberUse& use, Terms parts) {
    if (use.member->has(extern_modifier) && !use.owner->definition->is_library) {
        c.fail(in_ticks(use.member->name) + " is `extern`, and native code is left out");
    }
    Term* term = make(c, Form::call, c.symbols().signature(use).type, std::move(parts));
    term->member = use;
    term->is_address = returns_address(use.member) && !is_void(term->type);
    return term;
}

const Term* call_on(Context c, const Value& receiver, const MemberUse& use, Terms arguments) {
    if (!use.member->is_static()) arguments.insert(arguments.begin(), receiver_term(c, receiver, use.member));
    return call_through(c, receiver, use, std::move(arguments));
}

Value result_value(Context c, const Term* call) {
    if (!call->is_address) return value_of(call);
    const Term* last = call->form == Form::block ? call->parts.back() : call;
    const Member* member = last->member.member;
    if (member != nullptr && member->parent != nullptr) member = member->parent;
    return place_value(dereference(c, call), member != nullptr && member->has(in_modifier));
}

}  // namespace interleave::csharp
