#include "src/language/bind/formulas.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "src/language/catalog.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

int thread_named_in(const Source& source, const AtomSyntax& syntax, AtomMeanings& meanings) {
    using NamedThread = AtomMeanings::Thread;
    const std::vector<NamedThread> threads = meanings.threads();
    const Span span = source.span_of(syntax.section);
    const auto first = std::ranges::find(threads, syntax.section, &NamedThread::section);
    if (first == threads.end()) {
        Names sections;
        for (const NamedThread& thread : threads) {
            if (sections.empty() || sections.back() != thread.section) sections.emplace_back(thread.section);
        }
        throw InputError(
            source, span,
            in_ticks(syntax.section) + " is no thread of this level" + nearest_or_choices(syntax.section, sections));
    }
    const bool is_family = first->name != first->section;
    if (is_family == syntax.value.empty()) {
        throw InputError(
            source, span,
            in_ticks(syntax.section) + (is_family ? " is a family of threads; name one, as in " + in_ticks(first->name)
                                                  : " is a single thread, so it takes no index"));
    }
    const int index = is_family ? meanings.constant(syntax.value, "a thread's index") : 0;
    const auto count = std::ranges::count(threads, syntax.section, &NamedThread::section);
    if (index < 0 || index >= count) {
        throw InputError(source, span_of_tokens(source, syntax.value),
                         "the indexes of " + in_ticks(syntax.section) + " go from 0 to " + std::to_string(count - 1) +
                             ", and this is " + std::to_string(index));
    }
    return static_cast<int>(first - threads.begin()) + index;
}

int line_named_in(const Source& source, const AtomSyntax& syntax, int thread, AtomMeanings& meanings) {
    const int line = meanings.constant(syntax.line, "a line's number");
    const std::set<int>& lines = meanings.lines_of(thread);
    if (lines.contains(line)) return line;
    const auto nearest = std::ranges::min_element(lines, {}, [&](std::int64_t each) { return std::abs(each - line); });
    throw InputError(source, span_of_tokens(source, syntax.line),
                     "no step of " + in_ticks(meanings.threads()[thread].name) + " starts on line " +
                         std::to_string(line) +
                         (nearest == lines.end() ? "" : "; the nearest is on line " + std::to_string(*nearest)));
}

Atom atom_of(const Source& source, const AtomSyntax& syntax, AtomMeanings& meanings) {
    if (syntax.kind == AtomKind::condition) return {.index = meanings.condition(syntax.value)};
    Atom atom{.kind = syntax.kind, .index = thread_named_in(source, syntax, meanings)};
    if (atom.kind == AtomKind::at) atom.line = line_named_in(source, syntax, atom.index, meanings);
    return atom;
}

}  // namespace

std::vector<FormulaText> formula_texts(std::span<const HeaderLine> headers, std::span<const std::string> options,
                                       Source& source) {
    std::vector<FormulaText> texts;
    for (const std::string& formula : options) {
        FormulaText& lines = texts.emplace_back();
        std::string_view rest = source.add_option("--property", formula);
        for (std::size_t end = 0; end != std::string_view::npos; rest.remove_prefix(end + 1)) {
            end = rest.find('\n');
            lines.push_back(rest.substr(0, end));
        }
    }
    for (const HeaderLine& line : headers) {
        if (line.entry != nullptr && line.entry->name == "Property" && options.empty()) texts.push_back(line.value);
    }
    return texts;
}

void add_formula(const Source& source, FormulaSyntax syntax, AtomMeanings& meanings, Warnings& warnings,
                 std::vector<Formula>& formulas) {
    Formula formula{.parts = std::move(syntax.parts)};
    for (FormulaPart& part : formula.parts) {
        if (part.connective != Connective::atom) continue;
        const Atom atom = atom_of(source, syntax.atoms[part.left], meanings);
        part.left = static_cast<int>(std::ranges::find(formula.atoms, atom) - formula.atoms.begin());
        if (part.left == std::ssize(formula.atoms)) formula.atoms.push_back(atom);
    }
    if (formula.atoms.size() > limits::formula_atoms) {
        throw InputError(source, formula.span(),
                         past_limit("the number of different atoms in this formula", limits::formula_atoms));
    }
    if (formulas.size() == limits::properties)
        throw InputError(source, formula.span(), past_limit("the number of properties", limits::properties));
    if (std::ranges::none_of(formula.parts, is_temporal, &FormulaPart::connective))
        warnings.add(formula.span(), "with no `always`, `eventually` or `until`, this speaks only of the first state");
    formulas.push_back(std::move(formula));
}

}  // namespace interleave::language
