#include "game/core/model/difference.h"

#include <dtl/dtl.hpp>

namespace interleave::game {
namespace {

std::vector<std::string_view> trimmed_lines(const Listing& listing, const std::vector<int>& lines) {
    std::vector<std::string_view> texts;
    texts.reserve(lines.size());
    for (const int line : lines) texts.push_back(listing.source().trimmed_line(line));
    return texts;
}

}  // namespace

std::vector<LineChange> difference(const Listing& old_text, const Listing& new_text) {
    const std::vector<int> olds = old_text.lines_in(old_text.code());
    const std::vector<int> news = new_text.lines_in(new_text.code());
    constexpr bool removes_first = true;
    dtl::Diff<std::string_view> diff(trimmed_lines(old_text, olds), trimmed_lines(new_text, news), removes_first);
    diff.compose();

    std::vector<LineChange> changes;
    auto old_line = olds.begin();
    auto new_line = news.begin();
    int last_old = 1;
    for (const auto& [text, edit] : diff.getSes().getSequence()) {
        if (edit.type != dtl::SES_ADD) last_old = *old_line++;
        if (edit.type == dtl::SES_DELETE) {
            changes.push_back({api::Change::removed, last_old, last_old});
        } else {
            changes.push_back(
                {edit.type == dtl::SES_ADD ? api::Change::added : api::Change::same, *new_line++, last_old});
        }
    }
    return changes;
}

}  // namespace interleave::game
