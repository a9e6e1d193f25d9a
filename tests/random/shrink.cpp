// Shrinks a level line by line.
#include "tests/random/shrink.h"

#include <algorithm>
#include <sstream>
#include <vector>

#include "src/language/source.h"

namespace interleave::random_levels {
namespace {

using Lines = std::vector<std::string>;

std::string joined(const Lines& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return text;
}

// The line that closes the block or section that `first` opens, or `first` itself.
std::size_t last_line_of(const Lines& lines, std::size_t first) {
    std::size_t last = first;
    if (lines[first].ends_with(':')) {
        while (last + 1 < lines.size() && !lines[last + 1].ends_with(':')) ++last;
        return last;
    }
    for (std::ptrdiff_t depth = 0; last < lines.size(); ++last) {
        depth += std::ranges::count(lines[last], '{') - std::ranges::count(lines[last], '}');
        if (depth <= 0) return last;
    }
    return first;
}

Lines without(const Lines& lines, std::size_t first, std::size_t last) {
    Lines rest;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (i < first || i > last) rest.push_back(lines[i]);
    }
    return rest;
}

std::vector<Lines> smaller_at(const Lines& lines, std::size_t first) {
    const std::size_t last = last_line_of(lines, first);
    if (last == first) return {without(lines, first, first)};
    return {without(lines, first, last), without(without(lines, last, last), first, first)};
}

}  // namespace

std::string shrink(const std::string& level, const std::function<bool(const std::string&)>& shows_fault) {
    const auto still_shows = [&](const Lines& candidate) {
        try {
            return shows_fault(joined(candidate));
        } catch (const InputError&) {
            return false;
        }
    };
    Lines lines;
    std::istringstream stream(level);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);

    for (std::size_t size = 0; size != lines.size();) {
        size = lines.size();
        for (std::size_t at = 0; at < lines.size();) {
            const std::vector<Lines> candidates = smaller_at(lines, at);
            if (const auto found = std::ranges::find_if(candidates, still_shows); found != candidates.end()) {
                lines = *found;
            } else {
                ++at;
            }
        }
    }
    return joined(lines);
}

}  // namespace interleave::random_levels
