// Keeps one copy of each distinct value in a list.
#pragma once
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace interleave::repair {

template <class Item>
class Numbering {
public:
    // The list must be empty, and outlive the numbering.
    explicit Numbering(std::vector<Item>& items) : items_(&items) {}

    std::uint32_t number_of(Item item) {
        const auto [entry, is_new] = numbers_.try_emplace(std::move(item), static_cast<std::uint32_t>(items_->size()));
        if (is_new) items_->push_back(entry->first);
        return entry->second;
    }

private:
    std::vector<Item>* items_;
    std::map<Item, std::uint32_t> numbers_;
};

}  // namespace interleave::repair
