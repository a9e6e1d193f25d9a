#include "solver/mend/locking.h"

#include <algorithm>
#include <optional>

namespace interleave::mend {
namespace {

using csharp::Kind;
using csharp::Node;

// From a function's body down to a use.
using Descent = std::vector<const Site*>;

struct Region {
    const Site* site = nullptr;  // of its first statement, or of a body that is an expression
    Span span;
    bool is_expression = false;
};

Descent descent_to(const Site& use) {
    Descent descent{&use};
    while (descent.back()->parent != nullptr && descent.back()->parent->node->function == nullptr) {
        descent.push_back(descent.back()->parent);
    }
    std::ranges::reverse(descent);
    return descent;
}

bool is_top_level(const Descent& descent) {
    return descent.front()->parent == nullptr && descent.front()->member == nullptr;
}

// No other thread can see the object yet.
bool is_in_construction(const Descent& descent) {
    const Site& body = *descent.front();
    return body.parent == nullptr && body.member != nullptr &&
           (body.member->kind == csharp::MemberKind::constructor || body.node == body.member->initializer);
}

bool suspends(const Node* node) {
    return any_within(node, [](const Node& each) {
        return each.kind == Kind::await_value || each.kind == Kind::yield_return ||
               (each.modifiers & csharp::await_modifier) != 0;
    });
}

// Whether a statement after `last` names a variable that one from `first` to `last` declares.
bool leaks_a_name(std::span<const Node* const> statements, std::size_t first, std::size_t last) {
    const auto is_named_later = [&](const Node& declared) {
        if (declared.kind != Kind::declarator && declared.kind != Kind::designation) return false;
        return std::ranges::any_of(statements.subspan(last + 1), [&](const Node* later) {
            return text_of(*later).find(declared.text) != std::string_view::npos &&
                   any_within(later, [&](const Node& each) {
                       return each.function != nullptr || (each.kind == Kind::name && each.text == declared.text);
                   });
        });
    };
    return std::ranges::any_of(statements.subspan(first, last + 1 - first),
                               [&](const Node* statement) { return any_within(statement, is_named_later); });
}

std::optional<Region> region_of(const std::vector<Descent>& uses, LockExtent extent) {
    const Descent& one = uses.front();
    if (!one.front()->is(Kind::block)) {
        if (suspends(one.front()->node)) return std::nullopt;
        return Region{one.front(), one.front()->span(), !is_top_level(one)};
    }
    std::size_t block = 0;
    for (std::size_t depth = 1; extent == LockExtent::nearest && depth + 1 < one.size(); ++depth) {
        const auto shares = [&](const Descent& other) { return depth < other.size() && other[depth] == one[depth]; };
        if (!std::ranges::all_of(uses, shares)) break;
        if (one[depth]->is(Kind::block)) block = depth;
    }
    const std::vector<const Node*>& statements = one[block]->node->parts;
    const auto index_of = [&](const Descent& use) {
        return static_cast<std::size_t>(std::ranges::find(statements, use[block + 1]->node) - statements.begin());
    };
    const bool is_whole = extent == LockExtent::whole;
    const std::size_t first = is_whole ? 0 : index_of(one);
    std::size_t last = is_whole ? statements.size() - 1 : index_of(uses.back());
    while (leaks_a_name(statements, first, last)) ++last;
    if (std::ranges::any_of(std::span(statements).subspan(first, last + 1 - first), suspends)) return std::nullopt;
    return Region{one[block + 1], {statements[first]->place.span.begin, statements[last]->place.span.end}};
}

std::string locked_statements(const Source& source, Span span, const std::string& gate) {
    const std::string_view code = source.slice(span);
    const std::string margin = indentation_at(source, span.begin);
    const bool starts_line = source.position(span.begin).column == static_cast<int>(margin.size()) + 1;
    // More indentation would change a string of several lines.
    const bool is_rigid = code.find("@\"") != std::string_view::npos || code.find("@$\"") != std::string_view::npos ||
                          code.find(R"(""")") != std::string_view::npos;
    if (!starts_line || is_rigid || code.find('\n') == std::string_view::npos) {
        return "lock (" + gate + ") { " + std::string(code) + " }";
    }
    std::string text = "lock (" + gate + ")\n" + margin + "{\n" + margin + "    ";
    for (std::size_t at = 0; at < code.size(); ++at) {
        text += code[at];
        if (code[at] == '\n' && code[at + 1] != '\n') text += "    ";
    }
    return text + '\n' + margin + '}';
}

// `=> e` becomes a block. A lambda's type is not known here, so one that looks like a statement is taken for one.
std::optional<Edit> locked_expression(const Site& body, const std::string& gate) {
    const Source& source = body.source();
    const std::string& text = source.text();
    const std::size_t arrow = text.rfind("=>", body.span().begin);
    if (arrow == std::string::npos) return std::nullopt;
    const bool is_lambda = body.parent != nullptr && body.parent->is(Kind::lambda);
    const csharp::MemberSyntax& function = body.parent != nullptr ? *body.parent->node->function : *body.member;
    const std::size_t end = is_lambda ? body.parent->span().end : text.find(';', body.span().end);
    if (end == std::string::npos) return std::nullopt;
    const std::size_t begin = text.find_first_not_of(" \t\n", arrow + 2);

    const bool is_accessor = function.kind == csharp::MemberKind::accessor;
    const bool is_void = function.type != nullptr && function.type->text == "void";
    const bool looks_like_statement = body.is(Kind::assignment) || body.is(Kind::postfix) || body.is(Kind::call);
    const bool has_value = is_lambda ? !looks_like_statement : is_accessor ? function.name == "get" : !is_void;
    std::string block =
        "{ lock (" + gate + ") { " + (has_value ? "return " : "") + text.substr(begin, end - begin) + "; } }";
    const bool is_bare_getter =
        is_accessor && has_value && !text.substr(0, text.find_last_not_of(" \t\n", arrow - 1) + 1).ends_with("get");
    if (is_bare_getter && !is_lambda) block = "{ get " + block + " }";
    return Edit{
        &source,
        {static_cast<std::uint32_t>(is_lambda ? begin : arrow), static_cast<std::uint32_t>(is_lambda ? end : end + 1)},
        block};
}

std::string unused_name(const Outline& outline, const std::string& stem) {
    std::string name = stem;
    const auto has_name = [&](const auto& file) { return file->source.text().find(name) != std::string::npos; };
    for (int number = 2; std::ranges::any_of(outline.files(), has_name); ++number) name = stem + std::to_string(number);
    return name;
}

// In the class that has all the regions, if there is one. It is static, so that it also guards uses across objects.
std::string declare_gate(const Outline& outline, std::span<const Region> regions, Patch& patch) {
    const csharp::TypeSyntax* type = regions.front().site->type;
    std::string name = unused_name(outline, "Gate");
    if (type != nullptr && std::ranges::all_of(regions, [&](const Region& each) { return each.site->type == type; })) {
        const Source& source = *type->place.source;
        const auto brace = static_cast<std::uint32_t>(source.text().find('{', type->place.span.end) + 1);
        patch.edits.push_back({&source,
                               {brace, brace},
                               '\n' + indentation_at(source, type->place.span.begin) +
                                   "    private static readonly object " + name + " = new object();"});
        return name;
    }
    const Source& source = regions.front().site->source();
    const auto end = static_cast<std::uint32_t>(source.text().size() - 1);
    const std::string holder = unused_name(outline, "Locks");
    patch.edits.push_back(
        {&source,
         {end, end},
         "\n\nstatic class " + holder + "\n{\n    public static readonly object " + name + " = new object();\n}"});
    return holder + '.' + name;
}

}  // namespace

std::string indentation_at(const Source& source, std::uint32_t offset) {
    const std::string_view line = source.slice(source.line_span(source.position(offset).line));
    return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

Patch lock_round(const Outline& outline, std::span<const Site* const> uses, LockExtent extent,
                 const std::string& what) {
    std::vector<std::vector<Descent>> functions;
    for (const Site* use : uses) {
        Descent descent = descent_to(*use);
        if (is_in_construction(descent)) continue;
        auto same = std::ranges::find(functions, descent.front(), [](const auto& each) { return each[0].front(); });
        (same == functions.end() ? functions.emplace_back() : *same).push_back(std::move(descent));
    }
    std::vector<Region> regions;
    for (const std::vector<Descent>& function : functions) {
        // A function that starts the others or waits for them must not hold the lock meanwhile.
        const bool directs = is_top_level(function[0]) || any_within(function[0].front()->node, [](const Node& each) {
                                 return is_call_of(each, "", "Join") || is_call_of(each, "", "WaitAll") ||
                                        is_call_of(each, "", "WhenAll") || is_call_of(each, "Parallel", "");
                             });
        if (directs) continue;
        const std::optional<Region> region = region_of(function, extent);
        if (!region) return {};
        regions.push_back(*region);
    }
    if (regions.empty()) return {};

    Patch patch{.kind = "lock", .summary = "hold one lock round " + what};
    const std::string gate = declare_gate(outline, regions, patch);
    for (const Region& region : regions) {
        const Source& source = region.site->source();
        const std::optional<Edit> edit = region.is_expression
                                             ? locked_expression(*region.site, gate)
                                             : Edit{&source, region.span, locked_statements(source, region.span, gate)};
        if (!edit) return {};
        patch.edits.push_back(*edit);
    }
    return patch;
}

}  // namespace interleave::mend
