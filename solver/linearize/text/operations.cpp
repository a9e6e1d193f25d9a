#include "solver/linearize/text/operations.h"

#include <algorithm>
#include <optional>

#include "solver/linearize/text/values.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::linearize {
namespace {

using csharp::Member;
using csharp::MemberKind;
using csharp::MemberUse;
using csharp::Parameter;

constexpr std::size_t most_calls_of_a_member = 64;

// A call while its arguments are being chosen.
struct Draft {
    std::vector<std::string> arguments;
    std::vector<std::string> labels;
    std::string statements;
    std::vector<std::string> results;
};

// Thrown while a member's calls are written.
struct Uncallable {
    std::string reason;
};

bool is_explicit(const Member& member) {
    return member.syntax != nullptr && member.syntax->explicit_interface != nullptr;
}

bool is_optional(const Parameter& parameter) {
    return parameter.syntax != nullptr && parameter.syntax->default_value != nullptr;
}

std::string written(const csharp::Node& node) {
    return std::string(node.place.source->slice(node.place.span));
}

std::string description_of(csharp::Symbols& symbols, const Member& member) {
    std::vector<std::string> types;
    for (const Parameter& parameter : symbols.signature(&member).parameters) {
        const bool is_out = (parameter.modifiers & csharp::out_modifier) != 0;
        const bool is_ref = (parameter.modifiers & csharp::ref_modifier) != 0;
        types.push_back((is_out   ? "out "
                         : is_ref ? "ref "
                                  : "") +
                        (parameter.type->problem ? written(*parameter.syntax->type) : name_of(parameter.type)));
    }
    std::string name(member.name);
    if (member.kind == MemberKind::indexer) name = "this[" + with_commas(types) + "]";
    if (member.kind == MemberKind::method) name += "(" + with_commas(types) + ")";
    return is_explicit(member) ? written(*member.syntax->explicit_interface) + "." + name : name;
}

std::string without_spaces(std::string text) {
    std::erase(text, ' ');
    return text;
}

// A name stands for all its overloads, and a description for one.
bool answers_to(csharp::Symbols& symbols, const Member& member, const std::string& name) {
    if (is_explicit(member)) return false;
    return member.name == name || (member.kind == MemberKind::indexer && (name == "this" || name == "Item")) ||
           without_spaces(description_of(symbols, member)) == without_spaces(name);
}

class OperationWriter {
public:
    OperationWriter(csharp::Symbols& symbols, const csharp::Type* type, const MemberUse& use, CallStyle style)
        : symbols_(symbols),
          style_(style),
          results_(symbols, type),
          use_(use),
          member_(*use.member),
          receiver_(member_.is_static() ? spelled(type) : "subject") {}

    // Throws Uncallable.
    std::vector<Operation> write() && {
        if (is_explicit(member_)) throw Uncallable{"an explicit implementation is called only through its interface"};
        if (member_.kind == MemberKind::event) throw Uncallable{"events are left out"};
        if (member_.kind == MemberKind::field) throw Uncallable{"fields are left out"};
        if (member_.name.starts_with("operator ")) throw Uncallable{"operators are left out"};
        if (!choose_type_arguments(symbols_, member_.type_parameters, use_.type_arguments))
            throw Uncallable{"neither `int`, `string` nor `object` meets its constraints"};
        const csharp::Signature signature = symbols_.signature(use_);
        if (member_.kind == MemberKind::method) {
            write_method(signature);
        } else {
            write_property(signature);
        }
        return std::move(operations_);
    }

private:
    bool can_use(const Member* accessor) const {
        return accessor != nullptr && (accessor->syntax == nullptr || accessor->syntax->name != "init") &&
               accessor->has(csharp::public_modifier | (member_.modifiers & csharp::internal_modifier));
    }

    void write_property(const csharp::Signature& signature) {
        const bool is_indexer = member_.kind == MemberKind::indexer;
        const std::string name(member_.name);
        for (const Draft& draft : drafts_for(signature.parameters)) {
            const std::string code =
                receiver_ + (is_indexer ? "[" + with_commas(draft.arguments) + "]" : "." + identifier_of(member_));
            const std::string label = is_indexer ? "this[" + with_commas(draft.labels) + "]" : name;
            if (can_use(member_.getter)) add(draft, code, label, signature.type);
            if (!can_use(member_.setter)) continue;
            for (const Sample& value : samples_for(signature.type))
                add(draft, code + " = " + value.code, label + " = " + value.label, symbols_.void_type());
        }
    }

    // With all the arguments that can be made, and also with none of the optional ones.
    void write_method(const csharp::Signature& signature) {
        const std::span<const Parameter> all = signature.parameters;
        const auto required = std::ranges::find_if(all, is_optional);
        const auto makeable = std::find_if(required, all.end(), [&](const Parameter& each) {
            return is_library_type(each.type, "CancellationToken") || samples_of(symbols_, each.type, false).empty();
        });
        std::vector<Draft> drafts = drafts_for({all.begin(), required});
        if (makeable != required) std::ranges::move(drafts_for({all.begin(), makeable}), std::back_inserter(drafts));
        std::vector<std::string> types;
        for (const csharp::Type* type : use_.type_arguments) types.push_back(spelled(type));
        const std::string name(member_.name);
        const std::string callee =
            receiver_ + "." + identifier_of(member_) + (types.empty() ? "" : "<" + with_commas(types) + ">");
        for (const Draft& draft : drafts) {
            add(draft, callee + "(" + with_commas(draft.arguments) + ")", name + "(" + with_commas(draft.labels) + ")",
                signature.type);
        }
    }

    std::vector<Sample> samples_for(const csharp::Type* type) {
        if (type->problem) throw Uncallable{type->problem->cause};
        std::vector<Sample> samples = samples_of(symbols_, type, style_.words_tear);
        if (samples.empty()) throw Uncallable{"no " + in_ticks(name_of(type)) + " can be made for it"};
        return samples;
    }

    std::string text_of(const csharp::Type* type, const std::string& expression, bool is_callers_own = false) {
        if (type->problem) throw Uncallable{type->problem->cause};
        std::optional<std::string> text =
            results_.text_of(type, expression, style_.names_containers && !is_callers_own);
        if (!text) throw Uncallable{"results of the type " + in_ticks(name_of(type)) + " can't be compared"};
        return *std::move(text);
    }

    std::vector<Draft> drafts_for(std::span<const Parameter> parameters) {
        std::vector<Draft> drafts(1);
        for (const Parameter& parameter : parameters) {
            const bool is_out = (parameter.modifiers & csharp::out_modifier) != 0;
            std::vector<Draft> longer;
            for (const Draft& draft : drafts) {
                for (const Sample& sample : is_out ? std::vector<Sample>{{"", "_"}} : samples_for(parameter.type))
                    longer.push_back(with_argument(draft, parameter, sample));
            }
            if (longer.size() > most_calls_of_a_member)
                throw Uncallable{"its arguments have more than 64 combinations"};
            drafts = std::move(longer);
        }
        return drafts;
    }

    // What the call can change is among its results.
    Draft with_argument(Draft draft, const Parameter& parameter, const Sample& sample) {
        const auto has = [&](csharp::Modifiers modifier) { return (parameter.modifiers & modifier) != 0; };
        const std::string mode = has(csharp::out_modifier) ? "out " : has(csharp::ref_modifier) ? "ref " : "";
        const bool is_buffer = parameter.type->kind == csharp::TypeKind::array && !has(csharp::params_modifier);
        draft.labels.push_back(mode + sample.label);
        if (mode.empty() && !is_buffer) {
            draft.arguments.push_back(sample.code);
            return draft;
        }
        const std::string variable = "argument" + std::to_string(draft.arguments.size() + 1);
        draft.results.push_back("\"" + (mode.empty() ? "leaving " : mode) + "\" + " +
                                text_of(parameter.type, variable, mode.empty()));
        draft.statements +=
            spelled(parameter.type) + " " + variable + (sample.code.empty() ? "" : " = " + sample.code) + "; ";
        draft.arguments.push_back(mode + variable);
        return draft;
    }

    void add(Draft draft, std::string code, const std::string& label, const csharp::Type* result) {
        if (is_library_type(result, "Task") || is_library_type(result, "ValueTask")) {
            code += std::string(is_library_type(result, "Task") ? "" : ".AsTask()") + ".GetAwaiter().GetResult()";
            result = result->arguments.empty() ? symbols_.void_type() : result->arguments[0];
        }
        if (result->kind == csharp::TypeKind::void_type) {
            draft.statements += code + "; ";
        } else {
            draft.results.insert(draft.results.begin(), text_of(result, code));
        }
        std::string results;
        for (const std::string& part : draft.results) results += (results.empty() ? "" : R"( + ", " + )") + part;
        operations_.push_back({.member = description_of(symbols_, member_),
                               .label = label,
                               .statements = std::move(draft.statements),
                               .results = results.empty() ? "\"\"" : results,
                               .blind_spots = results_.blind_spots(),
                               .is_static = member_.is_static()});
    }

    csharp::Symbols& symbols_;
    CallStyle style_;
    ResultWriter results_;
    MemberUse use_;
    const Member& member_;
    std::string receiver_;
    std::vector<Operation> operations_;
};

void add_operations(csharp::Symbols& symbols, const csharp::Type* type, const MemberUse& use, CallStyle style,
                    Operations& all) {
    try {
        std::ranges::move(OperationWriter(symbols, type, use, style).write(), std::back_inserter(all.callable));
    } catch (const Uncallable& uncallable) {
        all.uncalled.push_back({description_of(symbols, *use.member), uncallable.reason});
    }
}

std::vector<MemberUse> reachable_members(csharp::Symbols& symbols, const csharp::Type* type) {
    std::vector<MemberUse> members = visible_members(symbols, type);
    std::erase_if(members, [](const MemberUse& use) {
        const Member& member = *use.member;
        const bool is_internal = member.has(csharp::internal_modifier) && !member.owner->is_library;
        return member.has(csharp::const_modifier) || (member.is_generated && member.kind != MemberKind::property) ||
               !(member.has(csharp::public_modifier) || is_internal || is_explicit(member));
    });
    return members;
}

Operations named_operations(csharp::Symbols& symbols, const csharp::Type* type, const std::vector<std::string>& names,
                            CallStyle style) {
    const std::vector<MemberUse> members = reachable_members(symbols, type);
    Names known;
    for (const MemberUse& use : members) {
        if (!is_explicit(*use.member) && std::ranges::count(known, use.member->name) == 0)
            known.push_back(use.member->name);
    }
    for (const std::string& name : names) {
        if (std::ranges::any_of(members, [&](const MemberUse& use) { return answers_to(symbols, *use.member, name); }))
            continue;
        throw InputError("--methods: " + in_ticks(name_of(type)) + " has no public method or property " +
                         in_ticks(harmless_text(name)) + (known.empty() ? "" : nearest_or_choices(name, known)));
    }
    Operations all;
    for (const MemberUse& use : members) {
        if (std::ranges::any_of(names, [&](const std::string& name) { return answers_to(symbols, *use.member, name); }))
            add_operations(symbols, type, use, style, all);
    }
    return all;
}

}  // namespace

std::vector<std::string> members_of(const std::vector<Operation>& operations) {
    std::vector<std::string> members;
    for (const Operation& operation : operations) {
        if (std::ranges::count(members, operation.member) == 0) members.push_back(operation.member);
    }
    return members;
}

Operations operations_of(csharp::Symbols& symbols, const csharp::Type* type, const std::vector<std::string>& names,
                         CallStyle style) {
    if (!names.empty()) return named_operations(symbols, type, names, style);
    std::vector<MemberUse> members = reachable_members(symbols, type);
    std::erase_if(members, [](const MemberUse& use) { return use.member->has(csharp::internal_modifier); });
    const bool has_instances =
        std::ranges::any_of(members, [](const MemberUse& use) { return !use.member->is_static(); });
    Operations all;
    for (const MemberUse& use : members) {
        if (has_instances && use.member->is_static()) {
            all.uncalled.push_back(
                {description_of(symbols, *use.member), "a static member is called only if --methods names it"});
        } else {
            add_operations(symbols, type, use, style, all);
        }
    }
    return all;
}

std::vector<Operation> every_operation_of(csharp::Symbols& symbols, const csharp::Type* type, CallStyle style) {
    Operations all;
    for (const MemberUse& use : reachable_members(symbols, type)) add_operations(symbols, type, use, style, all);
    return std::move(all.callable);
}

}  // namespace interleave::linearize
