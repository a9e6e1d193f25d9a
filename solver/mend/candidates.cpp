#include "solver/mend/candidates.h"

#include <algorithm>
#include <array>
#include <span>

#include "solver/mend/locking.h"

namespace interleave::mend {
namespace {

using Names = std::span<const std::string>;

bool is_among(std::string_view name, const auto& names) {
    return std::ranges::find(names, name) != names.end();
}

std::string quoted_names(Names names) {
    std::string text;
    for (std::size_t at = 0; at < names.size(); ++at) {
        text += (at == 0 ? "`" : at + 1 == names.size() ? " and `" : ", `") + names[at] + '`';
    }
    return text;
}

Edit replacing(const csharp::Node& node, std::string text) {
    return {node.place.source, node.place.span, std::move(text)};
}

Edit inserting(const Source& source, std::uint32_t offset, std::string text) {
    return {&source, {offset, offset}, std::move(text)};
}

class Proposer {
public:
    Proposer(const Outline& outline, const Clues& clues) : outline_(&outline), clues_(&clues) {}

    std::vector<Patch> all() && {
        if (clues_->needs_weak_memory) for_each_group([&](Names names) { add(volatile_fields(names)); });
        for_each_group([&](Names names) { add(interlocked(names)); });
        add_waits();
        add_continuations();
        add_lock_orders();
        if (clues_->needs_weak_memory) add_fences();
        for (const LockExtent extent : {LockExtent::nearest, LockExtent::whole}) {
            for_each_group([&](Names names) {
                add(lock_round(*outline_, uses_of(names), extent, "the uses of " + quoted_names(names)));
            });
        }
        return std::move(patches_);
    }

private:
    using Kind = csharp::Kind;
    using Node = csharp::Node;

    void add(Patch patch) {
        if (patch.edits.empty() || !put_in_order(patch)) return;
        if (std::ranges::find(patches_, patch.edits, &Patch::edits) != patches_.end()) return;
        patches_.push_back(std::move(patch));
    }

    // Each variable alone, and then all together.
    void for_each_group(const auto& visit) const {
        for (const std::string& name : clues_->variables) visit(Names(&name, 1));
        if (clues_->variables.size() > 1) visit(Names(clues_->variables));
    }

    [[nodiscard]] std::vector<const Site*> uses_of(Names names) const {
        std::vector<const Site*> uses;
        for (const Site& site : outline_->sites()) {
            if ((site.is(Kind::name) || site.is(Kind::member)) && is_among(site.node->text, names)) {
                uses.push_back(&site);
            }
        }
        return uses;
    }

    // C# allows it for references, and for what is at most 32 bits wide.
    [[nodiscard]] bool may_be_volatile(const Node& type, const csharp::TypeSyntax& owner, bool is_nullable) const {
        constexpr std::array<std::string_view, 9> narrow = {"bool", "byte", "sbyte", "short", "ushort",
                                                            "int",  "uint", "char",  "float"};
        constexpr std::array<std::string_view, 12> structs = {
            "TimeSpan", "CancellationToken", "KeyValuePair", "ValueTask", "ValueTuple", "Nullable",
            "SpinLock", "SpinWait",          "Int64",        "UInt64",    "Double",     "Decimal"};
        if (type.kind == Kind::nullable_type) return may_be_volatile(*type.parts[0], owner, true);
        if (type.kind == Kind::array_type || type.text == "string" || type.text == "object") return true;
        if (type.kind == Kind::keyword_type) return !is_nullable && is_among(type.text, narrow);
        if (type.kind == Kind::tuple_type || is_among(type.text, structs)) return false;
        for (const csharp::TypeParameterSyntax& parameter : owner.type_parameters) {
            if (parameter.name == type.text) return parameter.is_class;
        }
        return std::ranges::none_of(outline_->types(), [&](const csharp::TypeSyntax* each) {
            const bool is_wide_enum =
                each->category == csharp::Category::enum_type &&
                (is_nullable || (!each->bases.empty() && !is_among(each->bases[0]->text, narrow)));
            return each->name == type.text && (each->category == csharp::Category::struct_type || is_wide_enum);
        });
    }

    [[nodiscard]] Patch volatile_fields(Names names) const {
        constexpr csharp::Modifiers bars =
            csharp::readonly_modifier | csharp::const_modifier | csharp::volatile_modifier;
        Patch patch{.kind = "volatile"};
        std::vector<std::string> changed;
        for (const csharp::TypeSyntax* type : outline_->types()) {
            for (const csharp::MemberSyntax* field : type->members) {
                if (field->kind != csharp::MemberKind::field || field->type == nullptr) continue;
                if (!is_among(field->name, names) || (field->modifiers & bars) != 0) continue;
                if (!may_be_volatile(*field->type, *type, false)) continue;
                patch.edits.push_back(inserting(*field->place.source, field->type->place.span.begin, "volatile "));
                changed.emplace_back(field->name);
            }
        }
        patch.summary = "make " + quoted_names(changed) + " volatile";
        return patch;
    }

    // Empty if Interlocked has no such call.
    static std::string interlocked_call(const Site& site) {
        const Node& node = *site.node;
        const std::string target = "(ref " + std::string(text_of(*node.parts[0]));
        if (node.text == "++" || node.text == "--") {
            const std::string call = (node.text == "++" ? "Interlocked.Increment" : "Interlocked.Decrement") + target;
            const bool gives_old_value = site.is(Kind::postfix) && site.parent != nullptr &&
                                         !site.parent->is(Kind::expression_statement) && !site.parent->is(Kind::lambda);
            return gives_old_value ? '(' + call + (node.text == "++" ? ") - 1)" : ") + 1)") : call + ')';
        }
        if (!site.is(Kind::assignment)) return {};
        const Node* amount = node.parts[1];
        std::string_view sign = node.text.substr(0, node.text.size() - 1);
        if (sign.empty() && amount->kind == Kind::binary && text_of(*amount->parts[0]) == text_of(*node.parts[0])) {
            sign = amount->text;
            amount = amount->parts[1];
        }
        const std::string value(text_of(*amount));
        if (sign == "+") return "Interlocked.Add" + target + ", " + value + ')';
        if (sign != "-") return {};
        return "Interlocked.Add" + target + (amount->parts.empty() ? ", -" + value + ')' : ", -(" + value + "))");
    }

    static bool is_change(const Site& site, Names names) {
        const bool is_count =
            (site.is(Kind::unary) || site.is(Kind::postfix)) && (site.node->text == "++" || site.node->text == "--");
        return (is_count || site.is(Kind::assignment)) && is_among(variable_in(*site.node->parts[0]), names);
    }

    [[nodiscard]] Patch interlocked(Names names) const {
        Patch patch{.kind = "interlocked", .summary = "change " + quoted_names(names) + " with Interlocked"};
        for (const Site& site : outline_->sites()) {
            if (!is_change(site, names)) continue;
            if (std::string call = interlocked_call(site); !call.empty()) {
                patch.edits.push_back(replacing(*site.node, std::move(call)));
            }
        }
        return patch;
    }

    void add_waits() {
        Patch loops{.kind = "while", .summary = "test the condition again after Monitor.Wait"};
        Patch pulses{.kind = "pulse-all", .summary = "wake every waiting thread, not one"};
        const auto is_wait = [](const Node& each) { return is_call_of(each, "Monitor", "Wait"); };
        for (const Site& site : outline_->sites()) {
            const std::vector<const Node*>& parts = site.node->parts;
            if (site.is(Kind::if_statement) && (parts.size() < 3 || parts[2] == nullptr) &&
                any_within(parts[1], is_wait)) {
                loops.edits.push_back({&site.source(), {site.span().begin, site.span().begin + 2}, "while"});
            } else if (is_call_of(*site.node, "Monitor", "Pulse")) {
                pulses.edits.push_back(inserting(site.source(), parts[0]->place.span.end, "All"));
            }
        }
        Patch both{"while", loops.summary + ", and " + pulses.summary, loops.edits};
        both.edits.insert(both.edits.end(), pulses.edits.begin(), pulses.edits.end());
        for (const Patch& patch : {loops, pulses, both}) add(patch);
    }

    void add_continuations() {
        Patch sources{.kind = "continuations", .summary = "run the task's continuations asynchronously"};
        Patch awaits{.kind = "configure-await", .summary = "go on after `await` without the context"};
        for (const Site& site : outline_->sites()) {
            const std::vector<const Node*>& parts = site.node->parts;
            if (site.is(Kind::new_object) && parts[0] != nullptr && parts[0]->text == "TaskCompletionSource" &&
                text_of(*site.node).ends_with("()")) {
                sources.edits.push_back(inserting(site.source(), site.span().end - 1,
                                                  "TaskCreationOptions.RunContinuationsAsynchronously"));
            } else if (site.is(Kind::await_value) && clues_->touches(site) &&
                       !is_call_of(*parts[0], "", "ConfigureAwait") && !is_call_of(*parts[0], "Task", "Yield")) {
                awaits.edits.push_back(inserting(site.source(), site.span().end, ".ConfigureAwait(false)"));
            }
        }
        add(std::move(sources));
        add(std::move(awaits));
    }

    void add_lock_orders() {
        std::vector<const Site*> outer_locks;
        for (const Site& site : outline_->sites()) {
            if (!site.is(Kind::lock_statement) || !clues_->touches(site)) continue;
            const Node* inner = site.node->parts[1];
            const auto is_lock = [](const Node& each) { return each.kind == Kind::lock_statement; };
            if (any_within(inner, is_lock)) outer_locks.push_back(&site);
            if (inner->kind == Kind::block && inner->parts.size() == 1) inner = inner->parts[0];
            if (!is_lock(*inner)) continue;
            const std::string first(text_of(*site.node->parts[0]));
            const std::string second(text_of(*inner->parts[0]));
            add({"lock-order",
                 "take `" + second + "` before `" + first + "` at line " + std::to_string(site.line()),
                 {replacing(*site.node->parts[0], second), replacing(*inner->parts[0], first)}});
        }
        add(lock_round(*outline_, outer_locks, LockExtent::nearest, "the nested locks"));
    }

    void add_fences() {
        Patch every{.kind = "fence", .summary = "put a fence after each write of " + quoted_names(clues_->variables)};
        for (const Site& site : outline_->sites()) {
            const Site* statement = site.parent;
            if (!is_change(site, clues_->variables) || !clues_->touches(site) || statement == nullptr) continue;
            if (!statement->is(Kind::expression_statement) || statement->parent == nullptr ||
                !statement->parent->is(Kind::block)) {
                continue;
            }
            const Source& source = site.source();
            const bool ends_line = statement->span().end == source.line_span(site.line()).end;
            const std::string gap = ends_line ? '\n' + indentation_at(source, site.span().begin) : " ";
            every.edits.push_back(inserting(source, statement->span().end, gap + "Thread.MemoryBarrier();"));
            add({"fence", "put a fence after line " + std::to_string(site.line()), {every.edits.back()}});
        }
        add(std::move(every));
    }

    const Outline* outline_;
    const Clues* clues_;
    std::vector<Patch> patches_;
};

}  // namespace

std::vector<Patch> candidates_for(const Outline& outline, const Clues& clues) {
    return Proposer(outline, clues).all();
}

}  // namespace interleave::mend
