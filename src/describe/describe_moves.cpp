// Puts what a move did into words.
#include <algorithm>
#include <set>

#include "src/describe/describe.h"
#include "src/describe/describe_memory.h"
#include "src/machine/memory_system.h"

namespace interleave {
namespace {

using Phrases = std::vector<std::string>;

bool changes_memory(const Transition& transition, const WordValue& old) {
    return transition.next.words[old.address] != old.value;
}

void add_memory_changes(const Machine& machine, const Transition& transition, Phrases& phrases) {
    const Layout& layout = machine.code().layout;
    std::optional<Element> last;
    for (const WordValue& old : transition.report.overwritten) {
        if (!changes_memory(transition, old)) continue;
        const Element element = layout.element_at(old.address);
        if (last != element)
            phrases.push_back(layout.name_of(element) + " = " + element_text(machine, transition.next, element));
        last = element;
    }
}

void add_object_changes(const Machine& machine, const Transition& transition, Phrases& phrases) {
    const MoveReport& report = transition.report;
    std::set<ObjectId> objects(report.changed.begin(), report.changed.end());
    if (report.object && report.stale_at.empty()) objects.insert(*report.object);
    for (const ObjectId id : objects) {
        phrases.push_back((std::ranges::binary_search(report.changed, id) ? "" : "finds ") +
                          machine.name_of(machine.code().layout.objects()[id].element) + ": " +
                          object_text(machine, id, transition.next.objects[id]));
    }
}

void add_words(const Machine& machine, const char* verb, std::span<const WordValue> words, Phrases& phrases) {
    for (const NamedValue& word : word_values(machine, words)) phrases.push_back(verb + word.name + " = " + word.value);
}

void add_cached_writes(const Machine& machine, const Transition& transition, Phrases& phrases) {
    const std::vector<PendingWrite>& cache = transition.next.threads[transition.move.thread].cache;
    std::vector<WordValue> added;
    for (std::size_t i = transition.report.before.cache.size(); i < cache.size(); ++i)
        added.push_back({cache[i].address, cache[i].value});
    add_words(machine, "caches ", added, phrases);
}

bool writes_at_once(const Machine& machine, const Move& move) {
    return move.kind == MoveKind::step && move.stale == 0 && !machine.memory_system().delays_writes();
}

// A step that writes half of a wide value stands at the high half's write, before it or after.
void add_half_written(const Machine& machine, const Transition& transition, Phrases& phrases) {
    if (!writes_at_once(machine, transition.move)) return;
    const auto stands_at_high_half = [&](const ThreadState& thread) {
        return thread.pc >= 0 && machine.code().instructions[thread.pc].op == Op::store_word &&
               machine.code().instructions[thread.pc].is_high_half;
    };
    if (stands_at_high_half(transition.report.before)) phrases.emplace_back("writes the high half");
    if (stands_at_high_half(transition.next.threads[transition.move.thread]))
        phrases.emplace_back("writes the low half");
}

// A write of the value that is already there changes nothing, but it is how an update gets lost.
void add_idle_write(const Machine& machine, const Transition& transition, Phrases& phrases) {
    const MoveReport& report = transition.report;
    if (!writes_at_once(machine, transition.move) || machine.code().instructions[report.before.pc].op != Op::store_word)
        return;
    if (report.overwritten.size() != 1 || changes_memory(transition, report.overwritten.front())) return;
    const Element element = machine.code().layout.element_at(report.overwritten.front().address);
    phrases.push_back(machine.name_of(element) + " = " + element_text(machine, transition.next, element) +
                      ", as it already was");
}

void add_choices(const Transition& transition, Phrases& phrases) {
    std::span<const int> choices = transition.move.choice;
    if (transition.report.chose_timeout && !choices.empty()) {
        if (choices.front() == 1) phrases.emplace_back("takes the pulse, but has timed out");
        choices = choices.subspan(1);
    }
    for (const int value : choices) phrases.push_back("picks " + std::to_string(value));
}

void add_local_changes(const Machine& machine, const Transition& transition, Phrases& phrases) {
    const std::vector<NamedValue> old_locals = local_values(machine, transition.report.before);
    const std::vector<NamedValue> locals = local_values(machine, transition.next.threads[transition.move.thread]);
    for (std::size_t i = 0; i < locals.size(); ++i) {
        if (i >= old_locals.size() || old_locals[i] != locals[i]) {
            phrases.push_back(locals[i].name + " = " + locals[i].value);
        }
    }
}

}  // namespace

std::vector<std::string> describe_changes(const Machine& machine, const Transition& transition) {
    Phrases phrases;
    const Move& move = transition.move;
    if (move.kind == MoveKind::swap) return {"moves up"};
    if (move.kind == MoveKind::hoist)
        return {"hoists " + machine.name_of(move.variable) + ": the loop will read it only once"};
    if (move.kind == MoveKind::wake) phrases.emplace_back("wakes without a pulse");
    add_choices(transition, phrases);
    add_words(machine, "reads ", transition.report.reads, phrases);
    add_words(machine, "uses its hoisted ", transition.report.kept_reads, phrases);
    if (std::optional<std::string> staleness = describe_staleness(machine, transition))
        phrases.push_back(*std::move(staleness));
    add_half_written(machine, transition, phrases);
    add_memory_changes(machine, transition, phrases);
    add_idle_write(machine, transition, phrases);
    add_cached_writes(machine, transition, phrases);
    for (const std::string& line : transition.report.output) phrases.push_back("prints \"" + line + '"');
    if (transition.report.result != MoveResult::continues) {
        phrases.push_back(transition.report.cause);
        return phrases;
    }
    add_object_changes(machine, transition, phrases);
    add_local_changes(machine, transition, phrases);
    if (move.kind == MoveKind::step && transition.next.threads[move.thread].pc == ThreadState::ended) {
        phrases.emplace_back("ends");
    }
    return phrases;
}

}  // namespace interleave
