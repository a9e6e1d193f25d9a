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

Level named_level(const Library& library, const Json& reference) {
    if (!reference.contains("id")) {
        return library.from_text(reference.value("name", "Untitled"), reference.at("text").get<std::string>());
    }
    const auto id = reference.at("id").get<std::string>();
    std::optional<Level> level = library.find(id);
    if (!level) throw RequestError(FailureKind::not_found, "There is no level `" + id + "`.");
    return *std::move(level);
}

Json range_view(const std::string& message, Position from, Position to) {
    return {{"message", message},
            {"line", from.line},
            {"column", from.column},
            {"end_line", to.line},
            {"end_column", to.column}};
}

}  // namespace

Level level_in(const Call& call) {
    const Json& reference = call.field("level");
    Level level = named_level(call.library(), reference);
    if (!reference.contains("attempt")) return level;
    return call.library().attempt_at(level, reference.at("attempt").get<std::string>());
}

std::string make_moves(Playthrough& play, const Json& moves) {
    if (!moves.is_array()) throw RequestError(FailureKind::bad_request, "The request's `moves` must be a list.");
    const std::size_t most_moves = most_moves_of(play);
    for (const Json& text : moves) {
        const std::optional<Move> move = parse_move(text.get_ref<const std::string&>());
        const std::string number = std::to_string(play.size() + 1);
        if (!move) return "Move " + number + " is no move, so the game stops before it.";
        if (play.size() == most_moves)
            return "A game of this level holds at most " + std::to_string(most_moves) + " moves.";
        if (const auto refusal = play.push(*move)) return "Move " + number + " can't be made: " + *refusal + ".";
    }
    return {};
}

PlayedLevel position_in(const Call& call) {
    Level level = level_in(call);
    Playthrough play(level.machine());
    std::string refusal = make_moves(play, call.field("moves"));
    return {std::move(level), std::move(play), std::move(refusal)};
}

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json win_or_null(std::optional<WinKind> win) {
    return win ? Json(name_of(*win)) : Json();
}

Json tooltip_view(const Tooltip& tooltip) {
    return tooltip.text.empty() ? Json() : Json{{"text", tooltip.text}, {"manual", tooltip.manual}};
}

Json tokens_view(const Listing& listing, int line, std::optional<Span> active) {
    const auto is_active = [&](const Token& token) {
        return active && active->begin <= token.span.begin && token.span.end <= active->end;
    };
    Json views = Json::array();
    const std::vector<Token>& tokens = listing.tokens(line);
    for (auto first = tokens.begin(); first != tokens.end();) {
        const auto last = std::find_if(first, tokens.end(), [&](const Token& token) {
            return token.kind != first->kind || is_active(token) != is_active(*first);
        });
        Json& view = views.emplace_back();
        view["kind"] = first->kind;
        view["text"] = listing.source().slice({first->span.begin, last[-1].span.end});
        if (is_active(*first)) view["active"] = true;
        first = last;
    }
    return views;
}

Json line_view(const Board& board, int line, std::optional<Span> active) {
    Json view;
    view["number"] = line;
    view["tokens"] = tokens_view(board.listing, line, active);
    view["tooltip"] = tooltip_view(board.tooltips[line - 1]);
    return view;
}

Json difference_view(const Listing& old_text, const Listing& new_text, std::span<const LineChange> changes) {
    constexpr std::array names{"same", "removed", "added"};
    Json lines = Json::array();
    for (const LineChange& change : changes) {
        lines.push_back(
            {{"change", names.at(static_cast<std::size_t>(change.kind))},
             {"tokens", tokens_view(change.kind == LineChange::Kind::removed ? old_text : new_text, change.line)}});
    }
    return lines;
}

Json link_view(const LevelEntry& entry) {
    return {{"id", entry.id}, {"label", entry.label}, {"title", entry.title}};
}

Json history_view(const Playthrough& play, std::size_t first) {
    const Source& source = play.machine().program().source;
    Json entries = Json::array();
    for (std::size_t index = first; index < play.size(); ++index) {
        const Transition& made = play.transition(index);
        const bool is_write_through = made.move.kind == MoveKind::write_through;
        Json& entry = entries.emplace_back();
        entry["move"] = move_text(made.move);
        entry["kind"] = name_of(made.move.kind);
        entry["thread"] = made.move.thread;
        entry["line"] = source.position(made.report.statement.begin).line;
        entry["text"] =
            is_write_through ? made.move.variable + " reaches memory" : excerpt(source, made.report.statement);
        entry["changes"] = describe_changes(play.machine(), play.state_after(index), made);
        entry["continues"] = index > first && play.continues_statement(index);
    }
    return entries;
}

Json problem_view(const Source& source, Span span, const std::string& message) {
    if (span == Span{}) return range_view(message, {}, {});
    return range_view(message, source.position(span.begin), source.position(span.end));
}

Json problem_view(const InputError& error, const std::string* text) {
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
