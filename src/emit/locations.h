// Fills an image's tables of files and places.
#pragma once
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "src/emit/names.h"

namespace interleave::emit {

class Locations {
public:
    Locations(image::Image& image, const std::vector<const Source*>& users_files);

    [[nodiscard]] std::uint32_t index_of(Place place);
    [[nodiscard]] bool is_users(Place place) const;

private:
    struct File {
        std::int32_t index = 0;
        std::unordered_map<std::uint64_t, std::uint32_t> places;  // by span
    };

    File& file_of(const Source* source);

    image::Image& image_;
    std::int32_t users_count_;
    std::unordered_map<const Source*, File> files_;
};

}  // namespace interleave::emit
