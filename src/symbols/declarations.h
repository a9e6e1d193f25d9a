// The types and namespaces that the files declare, before any name in them is resolved.
#pragma once
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "src/symbols/library_index.h"
#include "src/symbols/model.h"
#include "src/symbols/type_table.h"

namespace interleave::csharp::tables {

// Who wrote some code. The compiler's sees the names that the library does, and may use anyone's internal members.
enum class Author : std::uint8_t { user, library, compiler };

// Names that stand for types in the compiler's own code.
using Aliases = std::map<std::string, const Type*, std::less<>>;

// A file, or a namespace declaration in it.
struct Scope {
    const NamespaceSyntax* syntax = nullptr;
    const Scope* outer = nullptr;
    const Source* source = nullptr;
    Author author = Author::user;
    std::string space;
    Aliases aliases;
};

// Where a type parameter is declared.
struct ParameterHome {
    Surroundings around;
    const Member* method = nullptr;
};

using Definitions = std::vector<const Definition*>;

[[nodiscard]] std::string qualified(std::string_view space, std::string_view name);
// The number of type parameters that it declares itself.
[[nodiscard]] std::size_t arity_of(const Definition* definition);

class Declarations {
public:
    Declarations(TypeTable& types, std::span<const EmbeddedFile> library, std::vector<Problem>& problems);

    void add_user_file(const FileSyntax& file);
    // The part's namespace must be in a file that was added.
    void add_user_type(const TypeSyntax& part);
    // Parses the compiler's own text of one type, which no name finds.
    const TypeSyntax& parse_generated(const std::string& text, Aliases aliases);
    // The same, of a type of its own, which the text calls `__Self`.
    Definition& define_generated(const std::string& text);
    [[nodiscard]] Types new_parameters(const std::vector<TypeParameterSyntax>& syntax, Surroundings around,
                                       const Member* method);

    // That of no syntax is the top of a user's file.
    [[nodiscard]] const Scope& scope_of(const NamespaceSyntax* syntax) const;
    [[nodiscard]] const ParameterHome& home_of(const Type* parameter) const { return homes_.at(parameter); }
    [[nodiscard]] const std::vector<const UsingSyntax*>& global_usings() const { return global_usings_; }
    [[nodiscard]] const Definitions& users() const { return users_; }
    [[nodiscard]] const LibraryIndex& index() const { return index_; }
    [[nodiscard]] bool is_user_namespace(const std::string& space) const { return user_spaces_.contains(space); }

    // In any namespace, of any arity.
    [[nodiscard]] Definitions library_types(std::string_view name);
    // `from` tells apart the types that are marked `file`.
    [[nodiscard]] const Definition* user_type(std::string_view space, std::string_view name, std::size_t arity,
                                              const Source* from) const;
    [[nodiscard]] const Definition* library_type(std::string_view space, std::string_view name, std::size_t arity);
    [[nodiscard]] const Definition* nested_type(const Definition* outer, std::string_view name,
                                                std::size_t arity) const;
    // The classes of a namespace with an extension method of that name.
    [[nodiscard]] Definitions extension_classes(std::string_view space, std::string_view name, Author author);

private:
    using ByName = std::unordered_map<std::string_view, Definitions>;

    const Scope& add_scope(const NamespaceSyntax* syntax, const FileSyntax& file, Author author);
    void add_file(const FileSyntax& file, Author author);
    void load(std::span<const LibraryIndex::Entry> entries, std::string_view space);
    void declare(const TypeSyntax& part, const Definition* outer);
    Definition& define(const TypeSyntax& part, const Definition* outer);
    void merge(Definition& definition, const TypeSyntax& part);
    void note_extensions(const TypeSyntax& part, const Definition* definition);

    TypeTable& types_;
    std::vector<Problem>& problems_;
    LibraryIndex index_;
    std::unordered_set<const EmbeddedFile*> loaded_;
    std::vector<std::unique_ptr<FileSyntax>> parsed_;

    Scope top_;
    std::unordered_map<const NamespaceSyntax*, Scope> scopes_;
    std::vector<const UsingSyntax*> global_usings_;
    std::unordered_set<std::string> user_spaces_;

    std::deque<Definition> definitions_;
    std::unordered_map<const Definition*, Definition*> editable_;
    Definitions users_;
    ByName user_types_;
    ByName library_types_;
    ByName extension_classes_;
    std::unordered_map<const Definition*, ByName> nested_;
    std::unordered_map<const Type*, ParameterHome> homes_;
};

}  // namespace interleave::csharp::tables
