// The Manual, and the language's words for an editor.
#include "game/core/model/manual_search.h"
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

constexpr std::string_view first_program = R"(using System.Diagnostics;

int counter = 0;
var first = new Thread(() => counter++);
var second = new Thread(() => counter++);
first.Start();
second.Start();
first.Join();
second.Join();
Debug.Assert(counter == 2);
)";

api::Paragraph paragraph_view(const Manual& manual, const std::string& paragraph) {
    api::Paragraph views;
    for (const InlineText& piece : manual.pieces(paragraph)) {
        if (piece.kind == InlineText::Kind::link) {
            views.emplace_back(api::InlineLink{piece.text, piece.id});
        } else {
            const bool is_code = piece.kind == InlineText::Kind::code;
            views.emplace_back(api::InlineText{piece.text, is_code ? api::InlineKind::code : api::InlineKind::text});
        }
    }
    return views;
}

std::optional<api::Example> example_view(const Library& library, const std::string& id) {
    const std::optional<Level> level = library.find(id);
    if (!level) return std::nullopt;
    const Listing& listing = level->playable->listing();
    api::Example example{id, level->entry.title};
    for (const int line : listing.lines_in(listing.code())) example.code.push_back(tokens_view(listing, line));
    return example;
}

api::ManualEntry entry_view(const Library& library, const ManualEntry& entry) {
    api::ManualEntry view{entry.id, entry.title, entry.summary};
    for (const std::string& paragraph : entry.body) view.body.push_back(paragraph_view(library.manual(), paragraph));
    if (!entry.dotnet.empty()) view.dotnet = paragraph_view(library.manual(), entry.dotnet);
    view.example = example_view(library, entry.example);
    return view;
}

api::WordKind word_kind(const CatalogEntry& entry) {
    switch (entry.kind) {
        case EntryKind::header: return api::WordKind::header;
        case EntryKind::section: return api::WordKind::section;
        case EntryKind::formula:
        case EntryKind::keyword: return api::WordKind::keyword;
        case EntryKind::type:
        case EntryKind::object: return api::WordKind::type;
        case EntryKind::constant: return entry.owner.empty() ? api::WordKind::keyword : api::WordKind::builtin;
        case EntryKind::function: return api::WordKind::builtin;
        case EntryKind::method:
        case EntryKind::property: break;
    }
    return api::WordKind::member;
}

}  // namespace

api::Manual answer(Call& call, const api::ManualRequest& /*request*/) {
    api::Manual manual;
    for (const ManualCategory& category : call.library().manual().categories()) {
        api::ManualCategory view{category.id, category.title};
        for (const ManualEntry& entry : category.entries) view.entries.push_back(entry_view(call.library(), entry));
        manual.categories.push_back(std::move(view));
    }
    return manual;
}

api::FoundEntries answer(Call& call, const api::ManualSearchRequest& request) {
    return {search_manual(call.library().manual(), request.query)};
}

api::Language answer(Call& /*call*/, const api::LanguageRequest& /*request*/) {
    api::Language language{.template_ = std::string(first_draft), .program_template = std::string(first_program)};
    for (const CatalogEntry& entry : catalog()) {
        const api::WordKind kind = word_kind(entry);
        language.words.push_back({kind == api::WordKind::member ? std::string(entry.name) : entry.spelling(), kind,
                                  std::string(entry.signature), std::string(entry.summary), std::string(entry.manual)});
    }
    return language;
}

}  // namespace interleave::game
