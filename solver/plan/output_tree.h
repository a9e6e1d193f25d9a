// Numbers all that runs have printed so far. Outputs that begin alike share their first lines.
#pragma once
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "solver/search/budget.h"

namespace interleave {

class OutputTree {
public:
    // 0 is no output.
    using Id = std::uint32_t;

    explicit OutputTree(Budget& budget) : charge_(budget) {}

    // Each print ends a line, and may hold line ends of its own. Throws LimitReached.
    [[nodiscard]] Id after(Id output, std::span<const std::string> prints);
    [[nodiscard]] std::vector<std::string> lines_of(Id output) const;
    // What lines_of() takes.
    [[nodiscard]] std::size_t bytes_of(Id output) const { return nodes_[output].bytes; }
    [[nodiscard]] std::size_t size() const { return nodes_.size(); }

private:
    using Branch = std::pair<Id, std::string>;

    struct Node {
        const Branch* branch = nullptr;
        std::size_t bytes = 0;
    };

    [[nodiscard]] Id with_line(Id output, std::string line);

    std::map<Branch, Id> ids_;
    std::vector<Node> nodes_ = std::vector<Node>(1);
    Charge charge_;
};

}  // namespace interleave
