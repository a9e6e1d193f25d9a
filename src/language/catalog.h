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

enum class Waiting : std::uint8_t { never, may_block, in_two_steps };

// How a built-in may be called.
struct Calling {
    Builtin builtin = Builtin::business_logic;
    Operand result = Operand::none;
    std::array<Operand, 3> operands{};  // without the object of a method
    int optional = 0;                   // how many of the last operands may be left out
    Waiting waiting = Waiting::never;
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

    // "Monitor.Enter", "while".
    [[nodiscard]] std::string spelling() const;
};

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
