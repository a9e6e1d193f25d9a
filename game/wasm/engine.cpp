// The game's core as one exported function, for a browser's worker.
#include <span>
#include <string>
#include <vector>

#include "game/core/json_request.h"
#include "src/shipped/embedded.h"

namespace interleave {

// The levels that the site was built with, beside the shipped ones: all in one folder, named for their chapter.
std::span<const EmbeddedFile> site_level_files();

namespace {

constexpr double longest_search_seconds = 30;

class SiteLevels final : public game::LevelFiles {
public:
    [[nodiscard]] std::string title() const override { return std::string(folder_.substr(0, folder_.size() - 1)); }

    [[nodiscard]] std::vector<std::string> paths() const override {
        std::vector<std::string> paths;
        for (const EmbeddedFile& file : site_level_files()) paths.emplace_back(file.path.substr(folder_.size()));
        return paths;
    }

    [[nodiscard]] std::string read(const std::string& path) const override {
        return std::string(find_embedded(site_level_files(), std::string(folder_) + path).value().bytes);
    }

private:
    static std::string_view top_folder() {
        const std::string_view path = site_level_files().empty() ? "" : site_level_files().front().path;
        return path.substr(0, path.find('/') + 1);
    }

    std::string_view folder_ = top_folder();
};

// Progress is in memory only: the page imports it at the start, and exports it to keep it.
struct SiteGame {
    game::ProgressStore progress;
    SiteLevels levels;
    game::Game game{progress, site_level_files().empty() ? nullptr : &levels};
    std::string response;
};

}  // namespace
}  // namespace interleave

// The response lives until the next call. A search that needs more than `max_bytes`, or than the
// browser will give, answers `unknown`.
extern "C" const char* respond(const char* request, double max_bytes) {
    static interleave::SiteGame engine;  // one for each instance of the module
    engine.response =
        interleave::game::JsonRequest(request).answer(engine.game, {.workers = 1,
                                                                    .max_memory = static_cast<std::uint64_t>(max_bytes),
                                                                    .timeout = interleave::longest_search_seconds});
    return engine.response.c_str();
}
