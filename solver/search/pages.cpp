#include "solver/search/pages.h"

#include <cstdlib>
#include <new>

#ifndef __EMSCRIPTEN__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace interleave {
namespace {

[[maybe_unused]] constexpr std::size_t huge_page = std::size_t{2} << 20;

void* aligned(void* start, std::size_t alignment, std::size_t bytes) {
    std::size_t room = bytes + alignment;
    return std::align(alignment, bytes, start, room);
}

}  // namespace

void prefer_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifndef __EMSCRIPTEN__
    if (std::align(huge_page, huge_page, start, bytes) != nullptr) madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

Pages::Pages(std::size_t bytes) {
#ifndef __EMSCRIPTEN__
    constexpr std::size_t worth_mapping = std::size_t{128} << 10;
    if (bytes >= worth_mapping) {
        const std::size_t length = bytes + huge_page;
        void* mapping = mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (mapping == MAP_FAILED) throw std::bad_alloc();
        owner_.reset(mapping, [length](void* start) { munmap(start, length); });
        start_ = aligned(mapping, huge_page, bytes);
        is_mapped_ = true;
        prefer_huge_pages(start_, bytes);
        return;
    }
#endif
    constexpr std::size_t cache_line = 64;
    owner_.reset(std::calloc(bytes + cache_line, 1), [](void* start) { std::free(start); });
    if (!owner_) throw std::bad_alloc();
    start_ = aligned(owner_.get(), cache_line, bytes);
}

void Pages::discard([[maybe_unused]] std::size_t offset, [[maybe_unused]] std::size_t bytes) const {
    if (!is_mapped_) return;
#ifndef __EMSCRIPTEN__
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    const std::size_t first = (offset + page - 1) / page * page;
    const std::size_t end = (offset + bytes) / page * page;
    if (first < end) madvise(as<char>() + first, end - first, MADV_DONTNEED);
#endif
}

}  // namespace interleave
