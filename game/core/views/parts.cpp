#include "game/core/views/parts.h"

#include <algorithm>
#include <array>

#include "game/core/model/move_text.h"
#include "src/describe/describe.h"

namespace interleave::game {
namespace {

// A playthrough keeps every state, so a level with large states gets fewer moves.
std::size_t most_moves_of(const Playthrough& play) {
    constexpr std::size_t most_moves = 20'000;
    constexpr std::size_t most_bytes = std::size_t{256} << 20;
    const State& state = play.state();
    std::size_t bytes = (state.words.size() * sizeof(std::int32_t)) + (state.objects.size() * sizeof(ObjectState)) + 1;
    for (const ThreadState& thread : state.threads) bytes += sizeof(thread) + (thread.stack.size() * sizeof(Value));
    return std::min(most_moves, most_bytes / bytes);
}

Level named_level(const Library& library, const api::LevelRef& reference) {
    if (!reference.id) return library.from_text(reference.name.value_or("Untitled"), text_in(reference));
    std::optional<Level> level = library.find(*reference.id);
    if (!level) throw no_such_level(*reference.id);
    return *std::move(level);
}

api::Problem range_view(const std::string& message, Position from, Position to) {
    return {message, from.line, from.column, to.line, to.column};
}

}  // namespace

Level level_in(const Call& call, const api::LevelRef& reference) {
    Level level = named_level(call.library(), reference);
    return reference.attempt ? call.library().attempt_at(level, *reference.attempt) : level;
}

std::string make_moves(Playthrough& play, const api::Moves& moves) {
    const std::size_t most_moves = most_moves_of(play);
    for (const std::string& text : moves) {
        const std::optional<Move> move = parse_move(play.machine(), text);
        const std::string number = std::to_string(play.size() + 1);
        if (!move) return "Move " + number + " is no move, so the game stops before it.";
        if (play.size() == most_moves)
            return "A game of this level holds at most " + std::to_string(most_moves) + " moves.";
        if (const auto refusal = play.push(*move)) return "Move " + number + " can't be made: " + *refusal + ".";
    }
    return {};
}

PlayedLevel position_in(const Call& call, const api::Position& position) {
    Level level = level_in(call, position.level);
    Playthrough play(level.machine());
    std::string refusal = make_moves(play, position.moves);
    return {std::move(level), std::move(play), std::move(refusal), position.hinted, position.preview};
}

const std::string& text_in(const api::LevelRef& reference) {
    if (reference.text) return *reference.text;
    throw RequestError(api::FailureKind::bad_request, "The request's `level` needs an `id` or a `text`.");
}

RequestError no_such_level(const std::string& id) {
    return {api::FailureKind::not_found, "There is no level `" + id + "`."};
}

std::optional<std::string> unless_empty(std::string text) {
    return text.empty() ? std::nullopt : std::optional(std::move(text));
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

api::Line line_view(const Board& board, int line, std::optional<Span> active) {
    api::Line view{.number = line, .tokens = tokens_view(board.listing, line, active)};
    if (const Tooltip& tooltip = board.tooltips[line - 1]; !tooltip.text.empty()) view.tooltip = tooltip_view(tooltip);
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

api::LevelLink link_view(const LevelEntry& entry) {
    return {entry.id, entry.label, entry.title};
}

std::vector<api::HistoryEntry> history_view(const Playthrough& play, std::size_t first) {
    const Machine& machine = play.machine();
    const Source& source = machine.program().source;
    std::vector<api::HistoryEntry> entries;
    for (std::size_t index = first; index < play.size(); ++index) {
        const Transition& made = play.transition(index);
        const bool is_write_through = made.move.kind == MoveKind::write_through;
        entries.push_back({.move = move_text(machine, made.move),
                           .kind = made.move.kind,
                           .thread = made.move.thread,
                           .line = source.position(made.report.statement.begin).line,
                           .text = is_write_through ? machine.name_of(made.move.variable) + " reaches memory"
                                                    : excerpt(source, made.report.statement),
                           .changes = describe_changes(machine, made),
                           .continues = index > first && play.continues_statement(index)});
    }
    return entries;
}

api::Problem problem_view(const Source& source, Span span, const std::string& message) {
    if (span == Span{}) return range_view(message, {}, {});
    return range_view(message, source.position(span.begin), source.position(span.end));
}

std::vector<api::Problem> doubts_view(const Program& program) {
    std::vector<api::Problem> views;
    for (const Diagnostic& doubt : program.warnings)
        views.push_back(problem_view(program.source, doubt.span, doubt.cause));
    return views;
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
