#include "game/core/model/pieces.h"

#include <cctype>

namespace interleave::game {
namespace {

api::Problem range_view(const std::string& message, Position from, Position to) {
    return {message, from.line, from.column, to.line, to.column};
}

}  // namespace

std::optional<std::string> unless_empty(std::string text) {
    return text.empty() ? std::nullopt : std::optional(std::move(text));
}

std::string sentence(std::string clause) {
    if (!clause.empty()) clause[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(clause[0])));
    return clause + ".";
}

api::Tooltip tooltip_view(const Tooltip& tooltip) {
    return {tooltip.text, tooltip.manual};
}

std::vector<api::Token> tokens_view(const Listing& listing, int line, std::optional<Span> active) {
    std::vector<api::Token> views;
    for (const Token& token : listing.tokens(line)) {
        const bool is_active = active && active->begin <= token.span.begin && token.span.end <= active->end;
        if (views.empty() || views.back().kind != token.kind || views.back().active != is_active) {
            views.push_back({.kind = token.kind, .active = is_active});
        }
        views.back().text += listing.source().slice(token.span);
    }
    return views;
}

api::Line line_view(const Listing& listing, std::span<const Tooltip> tooltips, int line, std::optional<Span> active) {
    api::Line view{.number = line, .tokens = tokens_view(listing, line, active)};
    if (const Tooltip& tooltip = tooltips[line - 1]; !tooltip.text.empty()) view.tooltip = tooltip_view(tooltip);
    return view;
}

std::vector<api::DiffLine> difference_view(const Listing& old_text, const Listing& new_text,
                                           std::span<const LineChange> changes) {
    std::vector<api::DiffLine> lines;
    for (const LineChange& change : changes) {
        lines.push_back(
            {change.kind, tokens_view(change.kind == api::Change::removed ? old_text : new_text, change.line)});
    }
    return lines;
}

api::Problem problem_view(const Source& source, Span span, const std::string& message) {
    if (span == Span{}) return range_view(message, {}, {});
    return range_view(message, source.position(span.begin), source.position(span.end));
}

api::Problem problem_view(const InputError& error, const std::string* text) {
    const bool has_range = text != nullptr && error.span().end > error.span().begin;
    try {
        if (has_range) return problem_view(Source("", *text), error.span(), error.cause());
    } catch (const InputError&) {
        // The fault is in the bytes themselves, so it has a place but no range.
        return range_view(error.cause(), error.position(), error.position());
    }
    return range_view(error.cause(), error.position(), error.position());
}

std::vector<api::Problem> doubts_view(const Source& source, std::span<const Diagnostic> doubts) {
    std::vector<api::Problem> views;
    for (const Diagnostic& doubt : doubts) views.push_back(problem_view(source, doubt.span, doubt.cause));
    return views;
}

std::string limit_clause(std::optional<Reason> reason) {
    switch (reason.value_or(Reason::interrupted)) {
        case Reason::capacity:
            return "a queue or a cache can outgrow the level's capacity, which cuts the search short";
        case Reason::states: return "the level has too many states";
        case Reason::memory: return "the search ran out of memory";
        case Reason::time: return "the search ran out of time";
        case Reason::interrupted: break;
    }
    return "the search was stopped";
}

std::string aim_of(WinKind kind) {
    return std::string(row_of(kind).aim);
}

}  // namespace interleave::game
