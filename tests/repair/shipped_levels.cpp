#include "tests/repair/shipped_levels.h"

#include "src/io/files.h"
#include "src/shipped/shipped.h"
#include "tests/support/paths.h"

namespace interleave::test {

std::vector<std::string> repairable_ids() {
    std::vector<std::string> ids;
    for (const EmbeddedFile& file : shipped_files_of_type(".level")) {
        if (find_shipped(std::string(file.id()) + ".fixed")) ids.emplace_back(file.id());
    }
    return ids;
}

std::string level_text(const std::string& name) {
    if (const std::optional<EmbeddedFile> file = find_shipped(name)) return std::string(file->bytes);
    return read_file(project_path(name + ".level"), limits::file_bytes);
}

Machine without_work(const Machine& level) {
    Program program = level.program();
    program.headers.work.clear();
    std::erase_if(program.header_places, [](const HeaderPlace& place) { return place.key == "Work"; });
    return Machine(std::move(program));
}

std::string outcome_of(const RepairJudgement& judgement) {
    return std::string(judgement.rule ? name_of(*judgement.rule) : name_of(judgement.verdict));
}

}  // namespace interleave::test
