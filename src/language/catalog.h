// The one table of the language's words. The checker, tooltips, completion and highlighters all read it.
#pragma once
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "src/language/builtin.h"
#include "src/language/types.h"

namespace interleave {

struct Expr;

enum class EntryKind : std::uint8_t {
    header,    // Goal
    section,   // GLOBAL
    keyword,   // while
    type,      // int
    object,    // SemaphoreSlim
    constant,  // true, me, int.MaxValue
    function,  // progress(), Monitor.Enter(o)
    method,    // of an object: gate.Wait()
    property,  // of an object or array: queue.Count
    formula,   // a word that only `Property`, its owner, knows: always
};

// What a built-in takes or gives.
enum class Operand : std::uint8_t {
    none,
    boolean,
    int32,
    number,      // of any numeric type; all are converted to the widest
    monitor,     // an `object`
    message,     // text that is not evaluated
    printable,   // text or a value
    ref_whole,   // `ref` to an int or a long
    ref_scalar,  // `ref` to anything but a struct or an object
    as_first,    // of the first operand's type
    item,        // what the collection holds
    out_item,
};

// How a built-in may be called.
struct Calling {
    Builtin builtin = Builtin::business_logic;
    Operand result = Operand::none;
    std::array<Operand, 3> operands{};  // without the object of a method
    int optional = 0;                   // how many of the last operands may be left out
};

struct ScalarConstant {
    TypeKind type = TypeKind::none;
    Value value = 0;
};

// An overload that behaves differently, such as a timed wait, has an entry of its own.
struct CatalogEntry {
    EntryKind kind = EntryKind::keyword;
    std::string_view owner;      // "Monitor", "SemaphoreSlim", "int"; or empty
    std::string_view name;       // "Enter"
    std::string_view signature;  // "void Monitor.Enter(object o)"
    std::string_view summary;    // one sentence
    std::string_view manual;     // the id of its entry in the Manual
    std::optional<Calling> calling;
    std::optional<ScalarConstant> constant;  // of a member such as int.MaxValue

    // "Monitor.Enter", "while".
    [[nodiscard]] std::string spelling() const;
};

// What the first operand of a built-in is: nothing special, a place that it accesses, or the object that it operates
// on.
enum class Subject : std::uint8_t { none, variable, object };

enum class Waiting : std::uint8_t {
    never,
    if_endless,  // only with a timeout of Timeout.Infinite
    may_block,
    between_steps,  // its second step may block
};

inline constexpr Value infinite_timeout = -1;

// What holds of an operation however it is spelt.
struct BuiltinFacts {
    Builtin builtin = Builtin::business_logic;
    Subject subject = Subject::none;
    Waiting waiting = Waiting::never;
    bool takes_two_steps = false;
    bool throws = false;          // for a cause other than its timeout
    std::optional<int> timeout;   // its place in Expr::operands
    bool is_arithmetic = false;   // it has no effect, and reads only its operands
    bool is_library_call = true;  // not one of the language's own marks, nor arithmetic
};

struct ObjectFacts {
    ObjectKind kind = ObjectKind::monitor;
    std::string_view name;
    std::array<Operand, 2> constructor{};  // each may be left out
    bool names_threads = false;            // its state does
    bool is_collection = false;
    bool is_thread_safe = true;
    std::string_view operated_by;  // the class whose functions are its operations, if it has no methods
};

[[nodiscard]] const BuiltinFacts& facts_of(Builtin builtin);
[[nodiscard]] const ObjectFacts& facts_of(ObjectKind object);
[[nodiscard]] bool belongs_to(Builtin builtin, ObjectKind object);
// These take an ExprKind::builtin. A timeout that is no literal may have any value.
// Null if the call has none.
[[nodiscard]] const Expr* timeout_of(const Expr& call);
[[nodiscard]] bool may_block(const Expr& call);
[[nodiscard]] bool may_throw(const Expr& call);

[[nodiscard]] std::span<const CatalogEntry> catalog();
// The first entry so named, or null.
[[nodiscard]] const CatalogEntry* find_entry(std::string_view owner, std::string_view name);
// `object` picks among the owners of a shared operation, such as the two kinds of event.
[[nodiscard]] const CatalogEntry& entry_of(Builtin builtin, std::optional<ObjectKind> object = std::nullopt);
[[nodiscard]] const CatalogEntry& entry_of(ObjectKind object);

// "SemaphoreSlim", "Queue".
[[nodiscard]] std::string_view name_of(ObjectKind object);
[[nodiscard]] std::optional<ObjectKind> object_named(std::string_view name);
[[nodiscard]] std::string_view name_of(EntryKind kind);

}  // namespace interleave
