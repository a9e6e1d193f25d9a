#include "game/core/model/manual.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "game/core/model/shipped_json.h"

namespace interleave::game {

Manual::Manual() {
    const nlohmann::json index = shipped_json("manual/index.json");
    for (const nlohmann::json& listed : index.at("categories")) {
        ManualCategory category{listed.at("id"), listed.at("title")};
        const nlohmann::json file = shipped_json("manual/" + category.id + ".json");
        for (const nlohmann::json& page : file.at("entries")) {
            category.entries.push_back({page.at("id"), page.at("title"), page.at("summary"), page.at("body"),
                                        page.value("dotnet", ""), page.value("example", ""),
                                        page.value("aliases", std::vector<std::string>())});
        }
        categories_.push_back(std::move(category));
    }
    for (const ManualCategory& category : categories_) {
        for (const ManualEntry& page : category.entries) by_id_[page.id] = &page;
    }
}

const ManualEntry& Manual::entry(std::string_view id) const {
    const auto found = by_id_.find(id);
    if (found == by_id_.end()) throw std::out_of_range("the Manual has no entry `" + std::string(id) + "`");
    return *found->second;
}

std::vector<InlineText> Manual::pieces(std::string_view paragraph) const {
    std::vector<InlineText> found;
    while (!paragraph.empty()) {
        const bool is_code = paragraph.starts_with('`');
        const std::string_view closer = is_code ? "`" : "]]";
        const std::size_t close = paragraph.find(closer, closer.size());
        if ((!is_code && !paragraph.starts_with("[[")) || close == std::string_view::npos) {
            const std::string_view plain =
                paragraph.substr(0, std::min(paragraph.find('`', 1), paragraph.find("[[", 1)));
            found.push_back({.text = std::string(plain)});
            paragraph.remove_prefix(plain.size());
            continue;
        }
        const std::string inner(paragraph.substr(closer.size(), close - closer.size()));
        paragraph.remove_prefix(close + closer.size());
        if (is_code) {
            found.push_back({InlineText::Kind::code, inner});
            continue;
        }
        const std::size_t bar = inner.find('|');
        const ManualEntry& target = entry(inner.substr(0, bar));
        found.push_back({InlineText::Kind::link, bar == std::string::npos ? inner : inner.substr(bar + 1), target.id});
    }
    return found;
}

}  // namespace interleave::game
