// Zeroed memory for large tables.
//
// A table that is probed at random misses the TLB on nearly every probe unless it is on huge pages.
#pragma once
#include <cstddef>
#include <memory>
#include <vector>

namespace interleave {

class Pages {
public:
    Pages() = default;
    // Aligned to a cache line at least. Throws std::bad_alloc.
    explicit Pages(std::size_t bytes);

    template <class T>
    [[nodiscard]] T* as() const {
        return static_cast<T*>(start_);
    }

    // Gives back the whole pages in a range that will not be read again.
    void discard(std::size_t offset, std::size_t bytes) const;

private:
    std::shared_ptr<void> owner_;
    void* start_ = nullptr;
    bool is_mapped_ = false;
};

void prefer_huge_pages(void* start, std::size_t bytes);

// An empty vector with room for `capacity` items.
template <class Item>
[[nodiscard]] std::vector<Item> on_huge_pages(std::size_t capacity) {
    std::vector<Item> items;
    items.reserve(capacity);
    prefer_huge_pages(items.data(), capacity * sizeof(Item));
    return items;
}

}  // namespace interleave
