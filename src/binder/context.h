// What the binder knows at a place in the code: the names in scope, the function around, and where errors go.
#pragma once
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "src/binder/binder.h"
#include "src/language/wording.h"

namespace interleave::csharp {

using Terms = std::vector<const Term*>;
struct Function;
struct Lambda;
struct LocalFunction;
struct Scope;

enum class Overflow : std::uint8_t { by_default, checked, unchecked };

// Small, and passed by value.
struct Context {
    Session* session = nullptr;
    Scope* scope = nullptr;
    Place place;
    const Term* tested = nullptr;  // what the nearest `?.` found not to be null
    Overflow overflow = Overflow::by_default;
    bool is_trusted = false;  // the compiler's own code, which may use any member

    [[nodiscard]] Context at(Place other) const;
    [[nodiscard]] Context at(const Node& node) const { return at(node.place); }
    [[nodiscard]] Context trusted() const;
    [[nodiscard]] Context with(Overflow other) const;
    // With a scope and a block of its own. `close` gives the block.
    [[nodiscard]] Context nested() const;
    // With names of its own, whose variables belong to the block around.
    [[nodiscard]] Context nested_names() const;
    [[nodiscard]] const Term* close(Terms terms, const Type* result = nullptr) const;

    [[nodiscard]] Symbols& symbols() const;
    [[nodiscard]] Function& function() const;
    [[nodiscard]] const Surroundings& around() const;
    [[nodiscard]] const Type* type(Special special) const;
    [[nodiscard]] const Type* void_type() const;
    [[nodiscard]] Label new_label() const;

    // Reports an error here, and gives a term that raises no more of them.
    const Term* fail(std::string cause) const;
    [[nodiscard]] const Term* failed() const;
    // Reports what is wrong with an error type.
    const Type* checked(const Type* type) const;
    [[nodiscard]] const Type* type_named(const Node& syntax) const;

    [[nodiscard]] Variable* new_variable(std::string_view name, const Type* type, bool is_address = false) const;
    Variable* declare(std::string_view name, const Type* type, bool is_address = false, bool is_readonly = false) const;
};

// A method, indexer, constructor or local function that a call may mean.
struct Candidate {
    MemberUse use;
    const Type* home = nullptr;  // that first declares what it overrides
    LocalFunction* local = nullptr;
};

enum class Sort : std::uint8_t {
    term,
    type,
    space,
    methods,   // `name`, `candidates` and `type_arguments`, of the receiver items[0], which may be a type
    property,  // also an indexer with its `arguments`, or an event: `member`, of the receiver items[0]
    null,
    untyped,      // `default`, `new()` or `throw`, which `build` makes of any type
    branches,     // `?:` or `switch`, which `build` makes from its `items`
    tuple,        // `items`
    collection,   // `items`; a spread is passed as `params`
    lambda,       // `lambda`
    declaration,  // `out var name`, or a discard
};

// An expression, which may still be waiting to learn its type from where it is used.
struct Value {
    Sort sort = Sort::term;
    Place place;
    const Type* type = nullptr;  // its own, if it has one
    const Term* term = nullptr;
    bool is_place = false;
    bool is_readonly = false;
    bool is_base = false;
    bool may_be_type = false;  // a receiver that static members can be used through

    std::string_view label;  // of an argument, or a tuple's element
    Modifiers passing = 0;

    std::string_view name;
    std::string space;
    std::vector<Value> items;
    std::vector<Candidate> candidates;
    Types type_arguments;
    MemberUse member;
    Terms arguments;
    std::function<const Term*(const Type*, Terms)> build;
    std::shared_ptr<Lambda> lambda;

    [[nodiscard]] bool is_error() const { return type != nullptr && type->kind == TypeKind::error; }
};
using Values = std::vector<Value>;

[[nodiscard]] Value value_of(const Term* term);
[[nodiscard]] Value place_value(const Term* term, bool is_readonly = false);
[[nodiscard]] Value type_value(Context c, const Type* type);

struct LocalFunction {
    Body* body = nullptr;
    const MemberSyntax* syntax = nullptr;
    Surroundings around;
    Signature signature;
    const Function* function = nullptr;  // once it is bound
    bool is_used = false;
};

struct Local {
    const Variable* variable = nullptr;
    bool is_readonly = false;
    const Term* constant = nullptr;
    LocalFunction* function = nullptr;
};

struct Case {
    const Term* constant = nullptr;  // null for `default`
    Label label{};
};

struct Scope {
    Scope* outer = nullptr;
    Function* function = nullptr;
    const Surroundings* around = nullptr;
    Term* block = nullptr;
    std::map<std::string_view, Local> names;
    std::map<std::string_view, Label> labels;
    std::optional<Label> break_to;
    std::optional<Label> continue_to;
    const Type* switched = nullptr;
    std::vector<Case> cases;
    const Variable* caught = nullptr;
    bool is_finally = false;
    bool is_locked = false;
    bool lacks_this = false;  // an initializer's
};

// A `return`, or the expression after `=>`. It is finished once the function's result is known.
struct Return {
    Context context;
    Term* slot = nullptr;
    std::optional<Value> value;
    const Node* expression_body = nullptr;
};

struct Function {
    const Member* member = nullptr;
    Body* body = nullptr;
    Body* code = nullptr;  // the body itself, or its coroutine
    const Variable* self = nullptr;
    const MemberSyntax* syntax = nullptr;
    const Variable* driver = nullptr;  // of a coroutine
    const Type* yielded = nullptr;
    bool is_async = false;
    bool is_nested = false;
    bool has_open_switch = false;  // one with no `default`, whose cases may yet cover everything
    std::vector<Return> returns;
    std::vector<Problem> problems;
};

struct Session {
    Symbols& symbols;
    BindOptions options;
    const Type* error = nullptr;
    std::vector<Problem> problems;
    std::unordered_map<const Member*, const Body*> bound;
    std::unordered_map<const Member*, const Term*> constants;  // null while one is being worked out
    int constant_depth = 0;
    std::int32_t labels = 0;

    std::deque<Term> terms;
    std::deque<Variable> variables;
    std::deque<Body> bodies;
    std::deque<Scope> scopes;
    std::deque<Function> functions;
    std::deque<LocalFunction> local_functions;

    void report(const Problem& problem);
};

// Outside any body, where a member is declared.
[[nodiscard]] Context context_of(Session& session, const Member* member);

using interleave::in_ticks;
[[nodiscard]] std::string in_ticks(const Type* type);

}  // namespace interleave::csharp
