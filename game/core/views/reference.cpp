// The Manual, and the language's words for an editor.
#include <array>

#include "game/core/views/handlers.h"
#include "game/core/views/parts.h"

namespace interleave::game {
namespace {

constexpr std::string_view first_draft = R"(Title: My First Level
Objective: Make the assertion fail.
Hint: One line of code can be more than one step.
Goal: failure

GLOBAL:
int counter = 0;

WORKER[2]:
counter = counter + 1;

FINALLY:
Debug.Assert(counter == 2);
)";

Json paragraph_view(const Manual& manual, const std::string& paragraph) {
    constexpr std::array kinds{"text", "code", "link"};
    Json views = Json::array();
    for (const InlineText& piece : manual.pieces(paragraph)) {
        views.push_back({{"kind", kinds.at(static_cast<std::size_t>(piece.kind))}, {"text", piece.text}});
        if (piece.kind == InlineText::Kind::link) views.back()["id"] = piece.id;
    }
    return views;
}

Json example_view(const Library& library, const std::string& id) {
    const std::optional<Level> level = library.find(id);
    if (!level) return {};
    const Listing& listing = level->board->listing;
    Json code = Json::array();
    for (const int line : listing.lines_in(listing.code())) code.push_back(tokens_view(listing, line));
    return {{"id", id}, {"title", level->entry.title}, {"code", std::move(code)}};
}

Json entry_view(const Library& library, const ManualEntry& entry) {
    Json body = Json::array();
    for (const std::string& paragraph : entry.body) body.push_back(paragraph_view(library.manual(), paragraph));
    return {{"id", entry.id},
            {"title", entry.title},
            {"summary", entry.summary},
            {"body", std::move(body)},
            {"dotnet", entry.dotnet.empty() ? Json() : paragraph_view(library.manual(), entry.dotnet)},
            {"example", example_view(library, entry.example)}};
}

const char* word_kind(EntryKind kind) {
    switch (kind) {
        case EntryKind::header: return "header";
        case EntryKind::section: return "section";
        case EntryKind::keyword: return "keyword";
        case EntryKind::type:
        case EntryKind::object: return "type";
        case EntryKind::constant:
        case EntryKind::function: return "builtin";
        case EntryKind::method:
        case EntryKind::property: break;
    }
    return "member";
}

}  // namespace

Json show_manual(Call& call) {
    Json categories = Json::array();
    for (const ManualCategory& category : call.library().manual().categories()) {
        Json entries = Json::array();
        for (const ManualEntry& entry : category.entries) entries.push_back(entry_view(call.library(), entry));
        categories.push_back({{"id", category.id}, {"title", category.title}, {"entries", std::move(entries)}});
    }
    return {{"categories", std::move(categories)}};
}

Json show_language(Call& /*call*/) {
    Json words = Json::array();
    for (const CatalogEntry& entry : catalog()) {
        const bool is_member = entry.kind == EntryKind::method || entry.kind == EntryKind::property;
        const bool is_literal = entry.kind == EntryKind::constant && entry.owner.empty();
        words.push_back({{"name", is_member ? std::string(entry.name) : entry.spelling()},
                         {"kind", is_literal ? "keyword" : word_kind(entry.kind)},
                         {"signature", entry.signature},
                         {"help", entry.summary},
                         {"manual", entry.manual}});
    }
    return {{"words", std::move(words)}, {"template", first_draft}};
}

}  // namespace interleave::game
