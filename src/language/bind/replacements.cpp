// The values that `-D` gives constants for one run.
#include "src/language/bind/replacements.h"

#include "src/language/bind/expressions.h"

namespace interleave::language {

Replacements::Replacements(std::span<const Definition> definitions) {
    for (const Definition& definition : definitions) by_name_[definition.name] = {&definition};
}

std::optional<Value> Replacements::value_of(Globals& globals, std::string_view name, const Type& type) {
    const auto found = by_name_.find(name);
    if (found == by_name_.end()) return std::nullopt;
    found->second.is_used = true;
    const Definition& definition = *found->second.definition;
    try {
        Scope scope(globals.program());
        const Expr value = bind_value_as({globals, scope}, definition.value, type);
        if (value.kind != ExprKind::literal) throw InputError("the value is no constant");
        return value.value;
    } catch (const InputError& error) {
        throw InputError(in_ticks(definition.text->name()) + " can't replace the constant " +
                         globals.typing().describe(type) + ": " + error.cause());
    }
}

void Replacements::refuse_unused(const Globals& globals) const {
    for (const auto& [name, entry] : by_name_) {
        if (entry.is_used) continue;
        throw InputError("`-D` names " + in_ticks(name) + ", which is no `const` of this level" +
                         nearest_or_choices(name, globals.names_of({SymbolKind::constant})));
    }
}

}  // namespace interleave::language
