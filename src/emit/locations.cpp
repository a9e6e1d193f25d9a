// Fills an image's tables of files and places.
#include "src/emit/locations.h"

namespace interleave::emit {

Locations::Locations(image::Image& image, const std::vector<const Source*>& users_files)
    : image_(image), users_count_(static_cast<std::int32_t>(users_files.size())) {
    for (const Source* source : users_files) file_of(source);
    image_.places.push_back({.line = 1});
}

Locations::File& Locations::file_of(const Source* source) {
    const auto [found, is_new] = files_.try_emplace(source);
    if (is_new) {
        found->second.index = static_cast<std::int32_t>(image_.files.size());
        image_.files.push_back(std::make_shared<const Source>(*source));
    }
    return found->second;
}

std::uint32_t Locations::index_of(Place place) {
    if (place.source == nullptr) return 0;
    File& file = file_of(place.source);
    const auto [found, is_new] = file.places.try_emplace(std::uint64_t{place.span.begin} << 32U | place.span.end,
                                                         static_cast<std::uint32_t>(image_.places.size()));
    if (is_new) image_.places.push_back({file.index, place.source->position(place.span.begin).line, place.span});
    return found->second;
}

bool Locations::is_users(Place place) const {
    const auto found = files_.find(place.source);
    return found != files_.end() && found->second.index < users_count_;
}

}  // namespace interleave::emit
