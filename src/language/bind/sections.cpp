// Binds a level's sections as a whole, and fills in the program.
#include "src/language/bind/sections.h"

#include <algorithm>
#include <map>

#include "src/language/bind/effects.h"
#include "src/language/bind/evaluate.h"
#include "src/language/bind/expressions.h"
#include "src/language/bind/flow.h"
#include "src/language/bind/purity.h"
#include "src/language/bind/replacements.h"
#include "src/language/bind/statements.h"
#include "src/language/limits.h"

namespace interleave::language {
namespace {

bool runs_as_threads(const ParsedSection& section) {
    return section.kind == SectionKind::thread || section.kind == SectionKind::finally;
}

void refuse_repeated_sections(const Source& source, const std::vector<ParsedSection>& sections) {
    std::map<std::pair<SectionKind, std::string_view>, Span> seen;
    for (const ParsedSection& section : sections) {
        const bool is_thread = section.kind == SectionKind::thread;
        const auto [first, is_new] = seen.insert({{section.kind, is_thread ? section.name : ""}, section.heading});
        if (is_new) continue;
        const int line = source.position(first->second.begin).line;
        throw InputError(source, section.heading,
                         "there is already a section " + in_ticks(section.name) + ", on line " + std::to_string(line) +
                             (is_thread ? "; pick another name" : "; join the two"),
                         {line});
    }
}

int count_of_threads(Globals& globals, const ParsedSection& section) {
    Value count = 1;
    if (section.count.is_present()) {
        Scope scope(globals.program());
        const Expr given = bind_value_as({globals, scope}, section.count, int_type);
        count = constant_value(globals.program(), given, "the number of threads");
        if (count < 1)
            globals.typing().refuse(given.span, "a section has at least 1 thread, not " + std::to_string(count));
    }
    if (count + std::ssize(globals.program().threads) > limits::threads) {
        globals.typing().refuse(section.heading, past_limit("the number of threads", limits::threads));
    }
    return static_cast<int>(count);
}

void add_threads(Globals& globals, const ParsedSection& section, Program& program) {
    const std::vector<std::string>& background = program.headers.background;
    const bool is_numbered = section.count.is_present();
    const int count = count_of_threads(globals, section);
    Thread thread{.section = std::string(section.name),
                  .heading = section.heading,
                  .code = section.code.span,
                  .is_background = std::find(background.begin(), background.end(), section.name) != background.end(),
                  .is_finally = section.kind == SectionKind::finally};
    bool needs_own_body = true;
    for (int me = 0; me < count; ++me) {
        if (needs_own_body) {
            BodyBinder binder(globals, is_numbered ? std::optional(me) : std::nullopt);
            thread.body = static_cast<int>(program.bodies.size());
            program.bodies.push_back(binder.thread_body(section.code));
            needs_own_body = binder.mentions_me();
        }
        thread.name = thread.section + (is_numbered ? "[" + std::to_string(me) + "]" : "");
        globals.count_node(section.heading, thread.name.size());
        program.threads.push_back(thread);
    }
}

void add_invariants(Globals& globals, const ParsedSection& section, Program& program) {
    program.invariant_code = section.code.span;
    Scope scope(program);
    for (const Node& condition : section.code.children) {
        program.invariants.push_back(bind_value_as({globals, scope}, condition, bool_type));
    }
}

// `GLOBALS:` would be a thread, and its variables unknown to the others.
void refuse_misspelt_global(const Source& source, const std::vector<ParsedSection>& sections) {
    for (const ParsedSection& section : sections) {
        const std::vector<Node>& code = section.code.children;
        const auto declares = [](const Node& node) { return node.is(NodeKind::declaration); };
        const std::string nearest = did_you_mean(section.name, {"GLOBAL"});
        if (section.kind == SectionKind::thread && !nearest.empty() &&
            std::all_of(code.begin(), code.end(), declares)) {
            throw InputError(source, section.heading, in_ticks(section.name) + " would be a thread" + nearest);
        }
    }
}

}  // namespace

void bind_sections(const std::vector<ParsedSection>& sections, std::span<const Definition> definitions,
                   std::span<const FormulaText> properties, Warnings& warnings, Program& program) {
    refuse_repeated_sections(program.source, sections);
    refuse_misspelt_global(program.source, sections);
    Replacements replacements(definitions);
    Globals globals(program, replacements, warnings);
    for (const ParsedSection& section : sections) {
        if (section.kind != SectionKind::global) continue;
        program.global_code = section.code.span;
        for (const Node& member : section.code.children) globals.declare(member);
    }
    globals.bind_all();
    for (std::size_t i = 0; i < program.methods.size(); ++i) {
        program.methods[i].body = BodyBinder(globals).method_body(*globals.methods()[i], program.methods[i]);
    }
    for (const ParsedSection& section : sections) {
        if (runs_as_threads(section)) add_threads(globals, section, program);
        if (section.kind == SectionKind::invariant) add_invariants(globals, section, program);
    }
    if (program.threads.empty()) {
        throw InputError(program.source, program.source.line_span(program.source.line_count()),
                         "the level has no thread; add a section such as `ONE:`, with its code on the lines below");
    }
    bind_properties(globals, properties, program);
    replacements.refuse_unused(globals);
    check_flow(program);
    check_effects(program);
    check_purity(program);
}

}  // namespace interleave::language
