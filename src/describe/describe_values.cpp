// Puts the parts of a state into words.
#include <algorithm>
#include <utility>

#include "src/describe/describe.h"
#include "src/language/value_text.h"
#include "src/machine/reorder.h"

namespace interleave {
namespace {

std::string with_waiters(const Machine& machine, std::string text, std::span<const ThreadId> waiters,
                         const char* verb) {
    if (!waiters.empty()) text += std::string("; ") + verb + ": " + thread_names(machine, waiters);
    return text;
}

std::string lock_text(const Machine& machine, const ObjectState& lock, const char* held) {
    if (!lock.readers.empty()) return "read by " + thread_names(machine, lock.readers);
    if (lock.owner == ObjectState::nobody) return "free";
    return held + machine.program().threads[lock.owner].name +
           (lock.count > 1 ? ", " + std::to_string(lock.count) + " deep" : "");
}

std::string collection_text(const Machine& machine, const ObjectInfo& info, const ObjectState& collection) {
    const Type item = machine.program().globals[info.element.global].type.element().item_type();
    return (collection.count == 0 ? "empty" : list_text(machine.program(), item, collection.items)) +
           (collection.busy ? ", busy" : "");
}

// The scalar that a word of memory belongs to.
struct WordOwner {
    std::string name;
    Type type;
    int offset = 0;  // 1 for a high half
};

WordOwner owner_of_word(const Machine& machine, Address address) {
    const Layout& layout = machine.code().layout;
    const Element element = layout.element_at(address);
    WordOwner owner{layout.name_of(element), machine.program().globals[element.global].type.element(),
                    address - layout.address_of(element)};
    while (owner.type.kind() == TypeKind::structure) {
        int index = 0;
        while (layout.field_offset(owner.type, index + 1, true) <= owner.offset) ++index;
        const StructField& field = machine.program().structs[owner.type.index()].fields[index];
        owner = {owner.name + "." + field.name, field.type,
                 owner.offset - layout.field_offset(owner.type, index, true)};
    }
    return owner;
}

std::string handle_text(const Layout& layout, Value handle) {
    return handle == 0 ? "null" : layout.name_of(layout.objects()[handle - 1].element);
}

std::string shared_place_text(const Machine& machine, const Type& type, int address) {
    const Layout& layout = machine.code().layout;
    const bool is_object = type.element().kind() == TypeKind::object;
    if (layout.word_count(type) == 0) return "nothing";
    const Element element = is_object ? layout.objects()[address - 1].element : layout.element_at(Address{address});
    if (type.is_array()) return machine.program().globals[element.global].name;
    return is_object || type.kind() == TypeKind::structure ? layout.name_of(element)
                                                           : owner_of_word(machine, Address{address}).name;
}

// Whether a frame has finished a statement of its function. `run` is where the thread stands, for its innermost frame.
bool has_finished(const Code& code, int pc, const std::optional<RunPosition>& run, int statement) {
    if (run) {
        const auto& members = run->run->members;
        const auto member = std::ranges::find(members, statement, &RunMember::statement);
        if (member != members.end()) return std::ranges::count(run->order, member - members.begin() + 1) == 0;
    }
    return statement < code.instructions[pc].statement;
}

}  // namespace

std::string thread_names(const Machine& machine, std::span<const ThreadId> threads) {
    std::string names;
    for (std::size_t i = 0; i < threads.size(); ++i) {
        if (i > 0) names += i + 1 == threads.size() ? " and " : ", ";
        names += machine.program().threads[threads[i]].name;
    }
    return names;
}

std::string values_text(std::span<const NamedValue> values) {
    constexpr std::size_t most_values = 12;
    std::string text;
    for (const NamedValue& each : values.last(std::min(values.size(), most_values)))
        text += (text.empty() ? "" : ", ") + each.name + " = " + one_line(each.value);
    return text;
}

std::string excerpt(const Source& source, Span span) {
    return one_line(source.slice(span));
}

std::string one_line(std::string_view code) {
    constexpr std::size_t longest = 200;
    std::string text;
    for (const char byte : code) {
        const bool starts_character = (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
        if (text.size() >= longest && starts_character) return text + "...";
        const bool is_space = byte == ' ' || byte == '\n' || byte == '\t';
        if (!is_space || !text.ends_with(' ')) text += is_space ? ' ' : byte;
    }
    return text;
}

std::string object_text(const Machine& machine, ObjectId id, const ObjectState& object) {
    const ObjectInfo& info = machine.code().layout.objects()[id];
    const std::string count = std::to_string(object.count);
    switch (info.kind) {
        case ObjectKind::monitor:
            return with_waiters(machine, lock_text(machine, object, "held by "), object.line, "waiting");
        case ObjectKind::reader_writer_lock:
            return with_waiters(machine, lock_text(machine, object, "written by "), object.waiting, "waiting to write");
        case ObjectKind::semaphore: return count + (object.count == 1 ? " permit" : " permits");
        case ObjectKind::manual_reset_event:
        case ObjectKind::auto_reset_event: return object.count != 0 ? "set" : "not set";
        case ObjectKind::countdown_event: return count + " to go";
        case ObjectKind::barrier: {
            const std::string arrivals = std::to_string(object.waiting.size()) + " of " + std::to_string(info.limit);
            return with_waiters(machine, arrivals + " arrived", object.waiting, "waiting");
        }
        case ObjectKind::queue:
        case ObjectKind::stack:
        case ObjectKind::concurrent_queue: break;
    }
    return collection_text(machine, info, object);
}

std::string element_text(const Machine& machine, const State& state, Element element) {
    const Layout& layout = machine.code().layout;
    const Type type = machine.program().globals[element.global].type.element();
    if (type.kind() == TypeKind::object) {
        const ObjectId id{layout.base(element.global) + element.index};
        return object_text(machine, id, state.objects[id]);
    }
    const auto words = std::span(state.words).subspan(layout.address_of(element));
    return value_text(machine.program(), type, layout.read(type, words));
}

std::vector<NamedValue> shared_values(const Machine& machine, const State& state) {
    std::vector<NamedValue> values;
    for (int global = 0; global < std::ssize(machine.program().globals); ++global) {
        const Type& type = machine.program().globals[global].type;
        for (int index = 0; index < type.length(); ++index) {
            values.push_back(
                {machine.code().layout.name_of({global, index}), element_text(machine, state, {global, index})});
        }
    }
    return values;
}

std::vector<NamedValue> word_values(const Machine& machine, std::span<const WordValue> words) {
    std::vector<NamedValue> values;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const WordOwner owner = owner_of_word(machine, words[i].address);
        Value value = words[i].value;
        if (has_two_halves(owner.type.kind())) {
            if (owner.offset == 1 || i + 1 == words.size() || words[i + 1].address != words[i].address + 1) {
                values.push_back(
                    {owner.name + (owner.offset == 1 ? " (high half)" : " (low half)"), std::to_string(value)});
                continue;
            }
            value = join_halves(words[i].value, words[i + 1].value);
            ++i;
        }
        values.push_back({owner.name, value_text(machine.program(), owner.type, {&value, 1})});
    }
    return values;
}

std::vector<NamedValue> pending_writes(const Machine& machine, const State& state, ThreadId thread) {
    std::vector<WordValue> words;
    for (const PendingWrite& write : state.threads[thread].cache) words.push_back({write.address, write.value});
    return word_values(machine, words);
}

std::vector<FramePlace> frames_of(const ThreadState& thread) {
    std::vector<FramePlace> places;
    if (thread.pc < 0) return places;
    int base = 0;
    for (const CallFrame& frame : thread.frames) places.push_back({frame.call, std::exchange(base, frame.base)});
    places.push_back({thread.pc, base});
    std::ranges::reverse(places);
    return places;
}

std::string entry_text(const Machine& machine, const ThreadState& thread, int base, const StackEntry& entry) {
    const Layout& layout = machine.code().layout;
    const bool is_unchecked = entry.role == StackEntry::Role::unchecked;
    const bool holds_address = is_unchecked || entry.role == StackEntry::Role::address ||
                               (entry.local != nullptr && entry.local->is_reference);
    const int slot = base + entry.first_slot;
    const auto first = static_cast<int>(holds_address ? thread.stack[slot] : slot);
    if (holds_address && entry.is_shared) {
        return (entry.local != nullptr ? "ref " : "") + shared_place_text(machine, entry.type, first) +
               (is_unchecked ? "[" + std::to_string(thread.stack[slot + 1]) + "]" : "");
    }
    const auto scalars = std::span(thread.stack).subspan(first, layout.slot_count(entry.type));
    if (entry.type.element().kind() != TypeKind::object) return value_text(machine.program(), entry.type, scalars);
    std::string handles;
    for (const Value handle : scalars) handles += (handles.empty() ? "" : ", ") + handle_text(layout, handle);
    return entry.type.is_array() ? "[" + handles + "]" : handles;
}

std::vector<TypedValue> typed_locals(const Machine& machine, const ThreadState& thread) {
    const Code& code = machine.code();
    std::vector<TypedValue> locals;
    std::optional<RunPosition> run = run_position(code, thread);
    for (const auto [pc, base] : frames_of(thread)) {
        for (int index = code.instructions[pc].top; index >= 0; index = code.entries[index].below) {
            const StackEntry& entry = code.entries[index];
            if (entry.role == StackEntry::Role::local && has_finished(code, pc, run, entry.declared_by))
                locals.push_back({entry.local->name, entry_text(machine, thread, base, entry), entry.type});
        }
        run.reset();
    }
    std::ranges::reverse(locals);
    return locals;
}

std::vector<NamedValue> local_values(const Machine& machine, const ThreadState& thread) {
    std::vector<NamedValue> values;
    for (TypedValue& local : typed_locals(machine, thread))
        values.push_back({std::move(local.name), std::move(local.value)});
    return values;
}

std::optional<Span> active_statement(const Machine& machine, const State& state, ThreadId thread) {
    const int pc = state.threads[thread].pc;
    if (pc < 0) return std::nullopt;
    return machine.code().statement_at(pc).span;
}

}  // namespace interleave
