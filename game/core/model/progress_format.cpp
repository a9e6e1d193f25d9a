#include "game/core/model/progress_format.h"

#include "game/api/json.h"
#include "src/language/source.h"

namespace interleave::game {
namespace {

constexpr std::uint64_t progress_version = 1;

// All that every version has.
struct VersionedFile {
    std::uint64_t version = 0;
    API_FIELDS(VersionedFile, version)
};

nlohmann::json document_in(const Source& source) {
    try {
        return nlohmann::json::parse(source.text());
    } catch (const nlohmann::json::parse_error& error) {
        if (error.byte > source.text().size()) throw BadProgress("it is not JSON: it ends too early");
        const Position place = source.position(static_cast<std::uint32_t>(error.byte - 1));
        throw BadProgress("it is not JSON at line " + std::to_string(place.line) + ", column " +
                          std::to_string(place.column));
    } catch (const nlohmann::json::out_of_range&) {
        throw BadProgress("a number in it is far too large");
    }
}

}  // namespace

api::ProgressFile progress_file_of(const SavedProgress& progress) {
    return {progress_version, progress.levels, progress.repairs};
}

std::string progress_text(const SavedProgress& progress) {
    return api::json_of(progress_file_of(progress)).dump(2) + "\n";
}

SavedProgress read_progress(api::Unread document) {
    if (!document.value->is_object()) throw BadProgress("it is not a JSON object");
    try {
        VersionedFile head;
        api::read_json(*document.value, "", head);
        if (head.version == 0) throw BadProgress("its `version` must be at least 1");
        if (head.version > progress_version) throw BadProgress("a newer version of the game wrote it", true);
        api::ProgressFile file;
        api::read_json(*document.value, "", file);
        SavedProgress progress{.levels = std::move(file.levels)};
        if (file.repairs) progress.repairs = std::move(*file.repairs);
        return progress;
    } catch (const api::BadField& fault) {
        throw BadProgress(std::string("its ") + fault.what());
    }
}

SavedProgress parse_progress(std::string_view bytes) {
    try {
        const nlohmann::json document = document_in(Source("progress", bytes, most_progress_bytes));
        return read_progress({&document});
    } catch (const InputError& error) {
        throw BadProgress(error.cause());
    }
}

}  // namespace interleave::game
