#include "solver/linearize/text/tested_class.h"

#include <algorithm>
#include <array>
#include <functional>

#include "solver/linearize/text/values.h"
#include "src/compiler/errors.h"
#include "src/compiler/test_methods.h"
#include "src/csharp/parse.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::linearize {
namespace {

using csharp::Kind;
using csharp::Node;

constexpr std::size_t most_type_parameters = 3;
constexpr std::array<std::string_view, 4> library_spaces{"System.Collections.Concurrent", "System.Collections.Generic",
                                                         "System.Threading", "System"};

bool is_type_name(const Node* node) {
    return node != nullptr &&
           (node->kind == Kind::name || (node->kind == Kind::member && is_type_name(node->parts[0])));
}

std::string dotted(const Node& name) {
    return (name.kind == Kind::member ? dotted(*name.parts[0]) + "." : "") + std::string(name.text);
}

std::span<const Node* const> type_arguments_in(const Node& name) {
    return std::span(name.parts).subspan(name.kind == Kind::member ? 1 : 0);
}

bool ends_in(const std::string& full, const std::string& name) {
    return full == name || full.ends_with("." + name);
}

std::size_t own_parameters(const csharp::Definition* definition) {
    const csharp::Definition* outer = definition->outer;
    return definition->type_parameters.size() - (outer != nullptr ? outer->type_parameters.size() : 0);
}

std::vector<const csharp::Definition*> library_types_named(csharp::Symbols& symbols, const std::string& name,
                                                           const csharp::Surroundings& around) {
    const std::string last = name.substr(name.rfind('.') + 1);
    std::vector<const csharp::Definition*> found;
    for (const std::string_view space : library_spaces) {
        if (!ends_in(std::string(space) + "." + last, name)) continue;
        for (std::size_t count = 0; count <= most_type_parameters; ++count) {
            const csharp::Types arguments(count, symbols.special(csharp::Special::int32));
            const csharp::Type* type = symbols.find_in({.space = std::string(space)}, last, arguments, around).type;
            if (type != nullptr && type->definition != nullptr) found.push_back(type->definition);
        }
    }
    return found;
}

}  // namespace

Declarations::Declarations(const std::vector<compiler::SourceFile>& files) {
    for (const compiler::SourceFile& file : files)
        files_.push_back(owned_.emplace_back(csharp::parse_file(file.name, file.bytes)).get());
    symbols_.emplace(files_);
}

std::string Declarations::unused_name(const std::string& name) const {
    const auto is_taken = [&](const std::string& candidate) {
        return std::ranges::any_of(files_, [&](const csharp::FileSyntax* file) {
            return std::ranges::count(file->type_storage, candidate, &csharp::TypeSyntax::name) > 0 ||
                   std::ranges::count(file->namespaces, candidate, &csharp::NamespaceSyntax::name) > 0;
        });
    };
    std::string candidate = name;
    for (int number = 2; is_taken(candidate); ++number) candidate = name + std::to_string(number);
    return candidate;
}

const Node* Declarations::expression(const std::string& option, const std::string& text) {
    const std::string start = "_ = ";
    try {
        const csharp::FileSyntax& file = *owned_.emplace_back(csharp::parse_file(option, start + text + ";"));
        if (file.statements.size() == 1 && file.types.empty()) {
            const Node* value = file.statements[0]->parts[0]->parts[1];
            if (text.find('\n') == std::string::npos) return value;
        }
    } catch (const InputError& error) {
        const Source source(option, text);
        const auto within = [&](std::uint32_t offset) {
            return static_cast<std::uint32_t>(
                std::min(offset - std::min<std::size_t>(offset, start.size()), source.text().size()));
        };
        throw InputError(source, {within(error.span().begin), within(error.span().end)}, error.cause());
    }
    throw InputError(option + " takes one expression, on one line");
}

const csharp::Type* Declarations::type_named(const std::string& option, const std::string& name, const Node* creation) {
    const std::string given = in_ticks(harmless_text(option + " " + name));
    const Node* syntax = nullptr;
    try {
        const Node* type_of = expression(option, "typeof(" + name + ")");
        if (type_of->kind == Kind::type_of) syntax = type_of->parts[0];
    } catch (const InputError&) {
        syntax = nullptr;
    }
    if (!is_type_name(syntax))
        throw InputError(given + " is not the name of a class, such as `Cache` or `Cache<string, int>`");

    const std::string wanted = dotted(*syntax);
    const Node* made = creation != nullptr && creation->kind == Kind::new_object ? creation->parts[0] : nullptr;
    if (type_arguments_in(*syntax).empty() && is_type_name(made) && made->text == syntax->text) syntax = made;
    const std::span<const Node* const> written = type_arguments_in(*syntax);

    const csharp::Surroundings top{files_.front()->root};
    std::vector<const csharp::Definition*> found;
    std::vector<std::string> known;
    for (const csharp::Definition* definition : symbols_->definitions()) {
        if (ends_in(compiler::dotted_name(definition), wanted)) found.push_back(definition);
        if (definition->category == csharp::Category::class_type) known.emplace_back(definition->name);
    }
    if (found.empty()) found = library_types_named(*symbols_, wanted, top);
    if (found.empty()) {
        throw InputError(
            given + " names no class" +
            (known.empty() ? "; the file has none" : nearest_or_choices(wanted, {known.begin(), known.end()})));
    }
    const auto keep_if_any = [&](const auto& fits) {
        if (std::ranges::any_of(found, fits)) std::erase_if(found, std::not_fn(fits));
    };
    keep_if_any([&](const csharp::Definition* each) { return own_parameters(each) == written.size(); });
    keep_if_any([&](const csharp::Definition* each) { return compiler::dotted_name(each) == wanted; });
    if (found.size() > 1) {
        known.clear();
        for (const csharp::Definition* each : found) known.push_back(spelled(each->self));
        throw InputError(given + " may mean " + one_of({known.begin(), known.end()}));
    }

    const csharp::Definition* definition = found.front();
    const std::string its_name = in_ticks(name_of(definition->self));
    if (definition->category != csharp::Category::class_type &&
        definition->category != csharp::Category::interface_type)
        throw InputError(given + " names " + its_name + ", which is no class; wrap it in one");
    if (!written.empty() && written.size() != own_parameters(definition))
        throw InputError(given + " has the wrong number of type arguments for " + its_name);
    const csharp::Surroundings around =
        definition->is_library ? top : csharp::Surroundings{definition->parts[0]->space, definition};
    csharp::Types arguments(definition->type_parameters.size() - written.size());
    for (const Node* argument : written) {
        const csharp::Type* type = argument != nullptr ? symbols_->type(*argument, around) : nullptr;
        if (type != nullptr && type->problem) throw InputError(given + ": " + type->problem->cause);
        arguments.push_back(type == nullptr || type->is_open ? nullptr : type);
    }
    if (!choose_type_arguments(*symbols_, definition->type_parameters, arguments)) {
        throw InputError("neither `int`, `string` nor `object` meets the constraints of " + its_name +
                         "; give its type arguments in " + option);
    }
    return symbols_->instance(definition, arguments);
}

std::string default_creation(csharp::Symbols& symbols, const csharp::Type* type, const std::string& option,
                             const Node* like) {
    const auto takes = [&](std::size_t count) {
        return std::ranges::any_of(symbols.members_named(type->definition, ".ctor"), [&](const csharp::Member* each) {
            const std::vector<csharp::Parameter>& parameters = symbols.signature(each).parameters;
            return each->has(csharp::public_modifier | csharp::internal_modifier) && count <= parameters.size() &&
                   std::ranges::all_of(std::span(parameters).subspan(count), [](const csharp::Parameter& parameter) {
                       return parameter.syntax != nullptr && parameter.syntax->default_value != nullptr;
                   });
        });
    };
    const bool is_concrete =
        type->is(csharp::Category::class_type) && (type->definition->modifiers & csharp::abstract_modifier) == 0;
    std::vector<std::string> arguments;
    if (like != nullptr && like->kind == Kind::new_object && like->parts[1] != nullptr &&
        takes(like->parts[1]->parts.size())) {
        for (const Node* argument : like->parts[1]->parts)
            arguments.emplace_back(argument->place.source->slice(argument->place.span));
    }
    if (is_concrete && takes(arguments.size())) return "new " + spelled(type) + "(" + with_commas(arguments) + ")";
    const std::string cause =
        in_ticks(name_of(type)) + (is_concrete ? " has no public constructor without arguments" : " is abstract") +
        "; say how to make one, as in " + option + " \"new " + (is_concrete ? name_of(type) + "(2)" : "Other()") + "\"";
    if (type->definition->is_library) throw InputError(cause);
    compiler::refuse(type->definition->parts[0]->place, cause);
}

}  // namespace interleave::linearize
