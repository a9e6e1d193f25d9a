// Gathers what a level's reader has to say of text that may not mean what it seems to.
#include "src/language/warnings.h"

#include <utility>

namespace interleave::language {
namespace {

constexpr std::size_t most_warnings = 20;

}  // namespace

void Warnings::add(Span span, std::string cause, Span reach) {
    if (by_place_.size() < most_warnings) by_place_.try_emplace(span, Doubt{std::move(cause), reach});
}

std::vector<Diagnostic> Warnings::all() const {
    std::vector<Diagnostic> warnings;
    for (const auto& [span, doubt] : by_place_) warnings.push_back({span, doubt.cause});
    return warnings;
}

InputError Warnings::explained(const Source& source, const InputError& error) const {
    if (error.position().line == 0) return error;
    for (const auto& [span, doubt] : by_place_) {
        if (error.span().begin < doubt.reach.begin || error.span().begin >= doubt.reach.end) continue;
        const int line = source.position(span.begin).line;
        std::vector<int> cited = error.diagnostic().cited_lines;
        cited.push_back(line);
        return {source, error.span(),
                error.cause() + " (the cause may be on line " + std::to_string(line) + ": " + doubt.cause + ")",
                std::move(cited)};
    }
    return error;
}

}  // namespace interleave::language
