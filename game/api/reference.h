// The Manual, and the language's words for an editor.
#pragma once
#include <variant>

#include "game/api/common.h"

namespace interleave::api {

API_ENUM(InlineKind, text, code)

struct InlineText {
    std::string text;
    InlineKind kind = InlineKind::text;
    API_FIELDS(InlineText, text, kind)
};

struct InlineLink {
    std::string text;
    std::string id;
    Tag<"link"> kind;
    API_FIELDS(InlineLink, text, id, kind)
};

using Inline = std::variant<InlineText, InlineLink>;
using Paragraph = std::vector<Inline>;

// A tiny level to try: play it by its id.
struct Example {
    std::string id;
    std::string title;
    std::vector<std::vector<Token>> code;
    API_FIELDS(Example, id, title, code)
};

struct ManualEntry {
    std::string id;
    std::string title;
    std::string summary;
    std::vector<Paragraph> body;
    std::optional<Paragraph> dotnet;  // where the model differs from .NET
    std::optional<Example> example;
    API_FIELDS(ManualEntry, id, title, summary, body, dotnet, example)
};

struct ManualCategory {
    std::string id;
    std::string title;
    std::vector<ManualEntry> entries;
    API_FIELDS(ManualCategory, id, title, entries)
};

struct Manual {
    std::vector<ManualCategory> categories;
    API_FIELDS(Manual, categories)
};

struct ManualRequest : Empty {
    API_REQUEST("manual", Manual, quick)
};

struct FoundEntries {
    std::vector<std::string> ids;  // best first
    API_FIELDS(FoundEntries, ids)
};

struct ManualSearchRequest {
    std::string query;
    API_FIELDS(ManualSearchRequest, query)
    API_REQUEST("manual-search", FoundEntries, quick)
};

API_ENUM(WordKind, header, section, keyword, type, builtin, member)

struct Word {
    std::string name;  // as written: "lock", "Monitor.Enter"; a member of an object is its name alone
    WordKind kind = WordKind::keyword;
    std::string signature;
    std::string help;
    std::string manual;
    API_FIELDS(Word, name, kind, signature, help, manual)
};

struct Language {
    std::vector<Word> words;
    std::string template_;  // a small level to start from
    std::string program_template;
    API_FIELDS(Language, words, template_, program_template)
};

struct LanguageRequest : Empty {
    API_REQUEST("language", Language, quick)
};

}  // namespace interleave::api
