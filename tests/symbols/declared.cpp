#include "tests/symbols/declared.h"

#include <stdexcept>

#include "src/csharp/parse.h"

namespace interleave::csharp {

Declared::Declared(std::initializer_list<std::string_view> texts, std::span<const EmbeddedFile> library) {
    std::vector<const FileSyntax*> files;
    for (const std::string_view text : texts) files.push_back(files_.emplace_back(parse_file("test.cs", text)).get());
    symbols_ = std::make_unique<Symbols>(files, library);
}

Surroundings Declared::inside(std::string_view name) {
    if (name.empty()) return {files_[0]->root};
    for (const Definition* definition : symbols_->definitions()) {
        if (definition->name == name) return {definition->parts[0]->space, definition};
    }
    throw std::invalid_argument("no type " + std::string(name));
}

const Type* Declared::type(const std::string& text, std::string_view within) {
    const FileSyntax& file = *files_.emplace_back(parse_file("type.cs", "class C { " + text + " f; }"));
    return symbols_->type(*file.types[0]->members[0]->type, inside(within));
}

std::string Declared::meaning(const std::string& text, std::string_view within) {
    const Type* found = type(text, within);
    if (found->problem) return "error: " + found->problem->cause;
    const bool has_space = found->definition && found->special() == Special::none && !found->definition->space.empty();
    return (has_space ? found->definition->space + "." : "") + name_of(found);
}

MemberUse Declared::member(const std::string& owner, std::string_view name, std::size_t overload) {
    const Type* holder = type(owner);
    if (!holder->definition) throw std::invalid_argument("no type " + owner);
    const auto found = symbols_->members_named(holder->definition, name.substr(0, name.find('.', 1)));
    if (overload >= found.size()) throw std::invalid_argument("no member " + std::string(name));
    const Member* whole = found[overload];
    return {name.ends_with(".get") ? whole->getter : name.ends_with(".set") ? whole->setter : whole, holder, {}};
}

std::string Declared::runs(const std::string& receiver, const std::string& owner, std::string_view name,
                           std::size_t overload) {
    const std::optional<MemberUse> found = symbols_->implementation(type(receiver), member(owner, name, overload));
    if (!found) return "none";
    const Member* method = found->member;
    std::string text = name_of(found->owner) + "." + std::string(method->parent ? method->parent->name : method->name);
    if (method->owner->is_library) return text;
    return text + ":" + std::to_string(method->place.source->position(method->place.span.begin).line);
}

bool Declared::is_subtype(const std::string& from, const std::string& to) {
    const Type* first = type(from);
    const Type* second = type(to);
    if (first->problem || second->problem) throw std::invalid_argument("no type " + from + " or " + to);
    return symbols_->is_subtype(first, second);
}

std::string Declared::members(const std::string& owner) {
    std::string text;
    for (const Member* each : symbols_->members_of(type(owner)->definition)) {
        if (each->kind == MemberKind::accessor) continue;
        text.append(text.empty() ? "" : " ").append(each->parent ? "_" : "").append(each->name);
    }
    return text;
}

std::string Declared::problems() {
    std::string text;
    for (const Problem& problem : symbols_->problems()) text += problem.cause + "\n";
    return text;
}

}  // namespace interleave::csharp
