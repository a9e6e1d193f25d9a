#include "game/core/views/parts.h"

#include "game/core/model/script.h"

namespace interleave::game {
namespace {

Level named_level(const Library& library, const api::LevelRef& reference) {
    if (!reference.id) return library.from_script(script_of(text_in(reference), reference.name, reference.entry));
    std::optional<Level> level = library.find(*reference.id);
    if (!level) throw no_such_level(*reference.id);
    return *std::move(level);
}

}  // namespace

Level level_in(const Call& call, const api::LevelRef& reference) {
    Level level = named_level(call.library(), reference);
    return reference.attempt ? call.library().attempt_at(level, *reference.attempt) : level;
}

PlayedLevel position_in(const Call& call, const api::Position& position) {
    Level level = level_in(call, position.level);
    std::unique_ptr<Play> play = level.playable->start();
    std::string refusal = make_moves(*play, position.moves);
    return {std::move(level), std::move(play), std::move(refusal), position.hinted, position.preview};
}

const std::string& text_in(const api::LevelRef& reference) {
    if (reference.text) return *reference.text;
    throw RequestError(api::FailureKind::bad_request, "The request's `level` needs an `id` or a `text`.");
}

RequestError no_such_level(const std::string& id) {
    return {api::FailureKind::not_found, "There is no level `" + id + "`."};
}

api::LevelLink link_view(const LevelEntry& entry) {
    return {entry.id, entry.label, entry.title};
}

}  // namespace interleave::game
