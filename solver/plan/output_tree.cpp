#include "solver/plan/output_tree.h"

#include <algorithm>
#include <sstream>

namespace interleave {

OutputTree::Id OutputTree::after(Id output, std::span<const std::string> prints) {
    for (const std::string& print : prints) {
        std::istringstream lines(print + '\n');
        for (std::string line; std::getline(lines, line);) output = with_line(output, line);
    }
    return output;
}

std::vector<std::string> OutputTree::lines_of(Id output) const {
    std::vector<std::string> lines;
    for (; output != 0; output = nodes_[output].branch->first) lines.push_back(nodes_[output].branch->second);
    std::ranges::reverse(lines);
    return lines;
}

OutputTree::Id OutputTree::with_line(Id output, std::string line) {
    constexpr std::size_t bytes_of_a_node = 112;
    const std::size_t length = line.size();
    const auto [known, is_new] = ids_.try_emplace({output, std::move(line)}, static_cast<Id>(nodes_.size()));
    if (is_new) {
        nodes_.push_back({&known->first, nodes_[output].bytes + sizeof(std::string) + length});
        charge_.add(bytes_of_a_node + length);
    }
    return known->second;
}

}  // namespace interleave
