// The files of a checkpoint: one part from each rank, and a manifest that names them.
//
// A save writes parts under a new generation's names, and then renames a new manifest over the old.
// Until that rename the last checkpoint is whole, whatever fails.
#pragma once
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "solver/checkpoint/word_file.h"
#include "src/io/held_file.h"

namespace interleave {

// One thing that must be the same for a search to go on from a checkpoint.
struct IdentityPart {
    std::string name;  // completes "it was saved with another ...", such as "level"
    std::uint64_t checksum = 0;
};

struct Manifest {
    std::uint64_t generation = 0;
    std::vector<std::uint64_t> part_checksums;
    std::vector<std::uint64_t> summary;  // what all ranks know
};

// Members throw CheckpointError. Only files with a checkpoint's names are ever touched.
class CheckpointFolder {
public:
    CheckpointFolder(std::string path, std::vector<IdentityPart> identity);

    [[nodiscard]] const std::string& path() const { return path_; }

    // Makes the folder if need be, and keeps other searches out of it for as long as this lives.
    void claim();
    // Empty if nothing is saved here.
    [[nodiscard]] std::optional<Manifest> read_manifest() const;
    [[nodiscard]] WordReader read_part(const Manifest& manifest, std::size_t part) const;

    // Returns the part's checksum.
    std::uint64_t write_part(std::uint64_t generation, std::size_t part,
                             const std::function<void(WordWriter&)>& write) const;
    void commit(const Manifest& manifest) const;
    // Removes what the manifest does not name. No rank may be writing.
    void tidy() const;
    void clear() const;

private:
    [[nodiscard]] std::string manifest_path() const { return path_ + "/manifest"; }
    [[nodiscard]] std::string part_path(std::uint64_t generation, std::size_t part) const;

    std::string path_;
    std::vector<IdentityPart> identity_;
    std::shared_ptr<const int> folder_;  // a descriptor, for flushing its names
    std::shared_ptr<const HeldFile> lock_;
};

}  // namespace interleave
