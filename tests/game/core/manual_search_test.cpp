// What the Manual's search finds first, and what its links show.
#include "game/core/model/manual_search.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "src/language/catalog.h"

namespace interleave::game {
namespace {

std::string first_found(const Manual& manual, const std::string& query) {
    const std::vector<std::string> ids = search_manual(manual, query);
    return ids.empty() ? "nothing" : ids.front();
}

TEST(ManualSearch, EveryNameOfTheLanguageFindsItsEntryFirst) {
    const Manual manual;
    // Several types have a `Wait`, and any of them will do for the bare name.
    std::map<std::string, std::set<std::string>> entries;
    for (const CatalogEntry& word : catalog()) {
        entries[word.spelling()].emplace(word.manual);
        entries[std::string(word.name)].emplace(word.manual);
    }
    for (const auto& [name, ids] : entries) EXPECT_TRUE(ids.contains(first_found(manual, name))) << name;
}

TEST(ManualSearch, FindsANameAsPeopleTypeIt) {
    const Manual manual;
    const std::map<std::string, std::string> expected{
        {"WaitOne()", "auto-reset-event"},
        {" signal.WaitOne(); ", "auto-reset-event"},
        {"monitor.pulse", "monitor-wait"},
        {"Interlocked.CompareEx", "interlocked"},
        {"Compare and swap", "interlocked"},
        {"compare-and-swap", "interlocked"},
        {"Queue<int>", "queue"},
        {"lock (o)", "lock"},
        {"Memory: relaxed", "relaxed"},
        {"data race", "win-data-race"},
        {"reset", "reset"},
        {"--", "assignment"},
        {";", "empty-statement"},
        {"quantum", "ctf-strategies"},
        {"xyzzy", "nothing"},
    };
    for (const auto& [query, id] : expected) EXPECT_EQ(first_found(manual, query), id) << query;
}

TEST(ManualSearch, ABlankQueryListsEveryEntryInOrder) {
    const Manual manual;
    std::vector<std::string> all;
    for (const ManualCategory& category : manual.categories()) {
        for (const ManualEntry& entry : category.entries) all.push_back(entry.id);
    }
    EXPECT_EQ(search_manual(manual, " "), all);
}

TEST(ManualLinks, ShowTheWordsThatStandInThem) {
    std::string shown;
    for (const InlineText& piece : Manual().pieces("One [[step]], two [[step|steps]].")) shown += piece.text;
    EXPECT_EQ(shown, "One step, two steps.");
}

}  // namespace
}  // namespace interleave::game
