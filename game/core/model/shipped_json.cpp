#include "game/core/model/shipped_json.h"

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "src/shipped/shipped.h"

namespace interleave::game {

nlohmann::json shipped_json(const std::string& path) {
    const std::optional<EmbeddedFile> file = find_embedded(shipped_files(), path);
    if (!file) throw std::runtime_error("the program was built without levels/" + path);
    return nlohmann::json::parse(file->bytes);
}

}  // namespace interleave::game
