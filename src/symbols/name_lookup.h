// Finds the type or namespace that a name means.
#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "src/symbols/declarations.h"
#include "src/symbols/symbols.h"

namespace interleave::csharp::tables {

struct World;

// Whether the library's type is one that users see.
[[nodiscard]] bool is_published(const Definition* definition);

class NameLookup {
public:
    explicit NameLookup(World& world) : world_(world) {}

    // As a project file does. It must come before any look-up.
    void add_implicit_using(std::string_view space) { project_usings_.push_back(space); }

    [[nodiscard]] const Type* type(const Node& syntax, const Surroundings& around);
    [[nodiscard]] Named find(std::string_view name, const Types& arguments, const Surroundings& around);
    [[nodiscard]] Named find_in(const Named& outer, std::string_view name, const Types& arguments,
                                const Surroundings& around);
    [[nodiscard]] Types static_imports(const Surroundings& around);
    [[nodiscard]] std::vector<std::vector<MemberUse>> extensions(std::string_view name, const Surroundings& around);

private:
    struct Imports {
        std::vector<std::string> spaces;
        Types statics;
    };
    struct Query {
        std::string_view name;
        const Types& arguments;
        const Surroundings& around;
        const Scope& from;
        Place place;
    };

    // The directives of `unseen` are passed over, as they are for the name in one of them.
    const Type* type(const Node& syntax, const Surroundings& around, const Scope* unseen);
    const Type* tuple_type(const Node& syntax, const Surroundings& around, const Scope* unseen);
    Named resolve(const Node& syntax, const Surroundings& around, const Scope* unseen);
    Named search(const Query& query, const Scope* unseen);
    Named in_namespace(std::string_view space, const Query& query);
    Named in_directives(const Scope& scope, const Query& query);
    const Type* in_type(const Type* owner, const Query& query);
    const Type* users_in(std::string_view space, const Query& query);
    const Type* libraries_in(std::string_view space, const Query& query);
    std::vector<const UsingSyntax*> directives_of(const Scope& scope);
    const Imports& imports_of(const Scope& scope);
    void add_extensions(const Type* owner, std::string_view name, const Surroundings& around,
                        std::vector<MemberUse>& group);
    void add_extensions(std::string_view space, std::string_view name, const Surroundings& around,
                        std::vector<MemberUse>& group);

    World& world_;
    std::vector<std::string_view> project_usings_{
        "System",           "System.Collections.Generic", "System.IO", "System.Linq", "System.Net.Http",
        "System.Threading", "System.Threading.Tasks"};
    std::unordered_map<const Scope*, Imports> imports_;
};

}  // namespace interleave::csharp::tables
