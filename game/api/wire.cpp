#include "game/api/wire.h"

#include <sstream>

namespace interleave::api {

std::vector<std::string> split_names(std::string_view list, char joiner) {
    std::vector<std::string> names;
    std::istringstream stream{std::string(list)};
    for (std::string name; std::getline(stream >> std::ws, name, ',');) {
        if (name.ends_with('_')) name.pop_back();
        std::ranges::replace(name, '_', joiner);
        names.push_back(name);
    }
    return names;
}

}  // namespace interleave::api
