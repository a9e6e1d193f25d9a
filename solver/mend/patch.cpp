#include "solver/mend/patch.h"

#include <algorithm>
#include <string_view>
#include <tuple>

namespace interleave::mend {
namespace {

constexpr int context_lines = 1;

std::string with_edits(const Source& source, Span part, std::span<const Edit> edits) {
    std::string text;
    std::uint32_t copied = part.begin;
    for (const Edit& edit : edits) {
        if (edit.source != &source) continue;
        text += source.slice({copied, edit.span.begin});
        text += edit.text;
        copied = edit.span.end;
    }
    return text += source.slice({copied, part.end});
}

std::vector<std::string_view> lines_in(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    lines.push_back(text);
    return lines;
}

int first_line_of(const Edit& edit) {
    return std::max(edit.source->position(edit.span.begin).line - context_lines, 1);
}

int last_line_of(const Edit& edit) {
    return std::min(edit.source->position(edit.span.end).line + context_lines, edit.source->line_count());
}

// `shift` is the number of lines that the file's earlier hunks have added.
std::string hunk_of(std::span<const Edit> edits, int& shift) {
    const Source& source = *edits.front().source;
    const int first = first_line_of(edits.front());
    const Span part{source.line_span(first).begin, source.line_span(last_line_of(edits.back())).end};
    const std::string changed = with_edits(source, part, edits);
    const std::vector<std::string_view> before = lines_in(source.slice(part));
    const std::vector<std::string_view> after = lines_in(changed);
    const std::size_t shorter = std::min(before.size(), after.size());
    std::size_t head = 0;
    std::size_t tail = 0;
    while (head < shorter && before[head] == after[head]) ++head;
    while (head + tail < shorter && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) ++tail;

    std::string text = "@@ -" + std::to_string(first) + ',' + std::to_string(before.size()) + " +" +
                       std::to_string(first + shift) + ',' + std::to_string(after.size()) + " @@\n";
    const auto add = [&](char sign, const std::vector<std::string_view>& lines, std::size_t begin, std::size_t end) {
        for (std::size_t at = begin; at < end; ++at) text += sign + std::string(lines[at]) + '\n';
    };
    add(' ', before, 0, head);
    add('-', before, head, before.size() - tail);
    add('+', after, head, after.size() - tail);
    add(' ', before, before.size() - tail, before.size());
    shift += static_cast<int>(after.size()) - static_cast<int>(before.size());
    return text;
}

}  // namespace

bool put_in_order(Patch& patch) {
    std::ranges::stable_sort(patch.edits, [](const Edit& left, const Edit& right) {
        return std::tie(left.source->name(), left.span) < std::tie(right.source->name(), right.span);
    });
    patch.edits.erase(std::unique(patch.edits.begin(), patch.edits.end()), patch.edits.end());
    return std::ranges::adjacent_find(patch.edits, [](const Edit& left, const Edit& right) {
               return left.source == right.source && left.span.end > right.span.begin;
           }) == patch.edits.end();
}

std::string edited_text(const Source& source, const Patch& patch) {
    return with_edits(source, {0, static_cast<std::uint32_t>(source.text().size())}, patch.edits);
}

std::string diff_of(const Patch& patch) {
    const std::span<const Edit> edits = patch.edits;
    std::string text;
    int shift = 0;
    for (std::size_t begin = 0, end = 0; begin < edits.size(); begin = end) {
        const Source* source = edits[begin].source;
        if (begin == 0 || edits[begin - 1].source != source) {
            text += "--- " + source->name() + "\n+++ " + source->name() + '\n';
            shift = 0;
        }
        for (++end; end < edits.size() && edits[end].source == source; ++end) {
            if (first_line_of(edits[end]) > last_line_of(edits[end - 1])) break;
        }
        text += hunk_of(edits.subspan(begin, end - begin), shift);
    }
    return text;
}

}  // namespace interleave::mend
