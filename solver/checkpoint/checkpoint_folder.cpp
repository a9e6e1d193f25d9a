// Reads, replaces and removes a checkpoint's files.
#include "solver/checkpoint/checkpoint_folder.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

namespace interleave {
namespace {

constexpr std::uint64_t manifest_magic = 0x54504B4356414C49;  // "ILAVCKPT"
constexpr std::uint64_t checkpoint_format = 1;
constexpr std::string_view part_prefix = "part-";
constexpr std::string_view part_suffix = ".states";

}  // namespace

CheckpointFolder::CheckpointFolder(std::string path, std::vector<IdentityPart> identity)
    : path_(std::move(path)), identity_(std::move(identity)) {}

std::string CheckpointFolder::part_path(std::uint64_t generation, std::size_t part) const {
    return path_ + '/' + std::string(part_prefix) + std::to_string(generation) + '-' + std::to_string(part) +
           std::string(part_suffix);
}

void CheckpointFolder::claim() {
    std::error_code error;
    std::filesystem::create_directories(path_, error);
    if (error) throw CheckpointError("can't make the folder " + path_ + ": " + error.message());
    const int folder = open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) throw_file_error("open", path_);
    const auto held = std::make_shared<const int>(folder);
    folder_ = {held.get(), [held](const int*) { close(*held); }};
    try {
        lock_ = std::make_shared<const HeldFile>(path_ + "/search.lock");
    } catch (const std::system_error& fault) {
        if (fault.code().value() == EWOULDBLOCK) throw CheckpointError("another search is using " + path_);
        throw CheckpointError("can't write in " + path_ + ": " + fault.code().message());
    }
}

std::optional<Manifest> CheckpointFolder::read_manifest() const {
    if (access(manifest_path().c_str(), F_OK) != 0 && errno == ENOENT) return std::nullopt;
    WordReader reader(manifest_path());
    if (reader.get() != manifest_magic) throw CheckpointError(manifest_path() + " is no checkpoint's manifest");
    if (const std::uint64_t format = reader.get(); format != checkpoint_format) {
        throw CheckpointError("the checkpoint in " + path_ + " has format " + std::to_string(format) +
                              ", and this program reads format " + std::to_string(checkpoint_format));
    }
    const std::vector<std::uint64_t> saved = reader.get_list();
    for (std::size_t i = 0; i < identity_.size(); ++i) {
        if (i < saved.size() && saved[i] == identity_[i].checksum) continue;
        throw CheckpointError("the checkpoint in " + path_ + " was saved with another " + identity_[i].name);
    }
    return Manifest{reader.get(), reader.get_list(), reader.get_list()};
}

WordReader CheckpointFolder::read_part(const Manifest& manifest, std::size_t part) const {
    const std::string path = part_path(manifest.generation, part);
    WordReader reader(path);
    if (reader.checksum() != manifest.part_checksums.at(part)) {
        throw CheckpointError(path + " belongs to another checkpoint");
    }
    return reader;
}

std::uint64_t CheckpointFolder::write_part(std::uint64_t generation, std::size_t part,
                                           const std::function<void(WordWriter&)>& write) const {
    WordWriter writer(part_path(generation, part));
    write(writer);
    return writer.finish();
}

void CheckpointFolder::commit(const Manifest& manifest) const {
    const std::string draft = manifest_path() + ".new";
    WordWriter writer(draft);
    writer.put(manifest_magic);
    writer.put(checkpoint_format);
    writer.put(identity_.size());
    for (const IdentityPart& part : identity_) writer.put(part.checksum);
    writer.put(manifest.generation);
    writer.put_list(manifest.part_checksums);
    writer.put_list(manifest.summary);
    writer.finish();
    // The parts' names must be on the disk before the manifest's, and that before the old parts go.
    if (fsync(*folder_) != 0 || std::rename(draft.c_str(), manifest_path().c_str()) != 0 || fsync(*folder_) != 0) {
        throw_file_error("replace", manifest_path());
    }
}

void CheckpointFolder::tidy() const {
    const std::optional<Manifest> manifest = read_manifest();
    const std::string kept = std::string(part_prefix) + std::to_string(manifest ? manifest->generation : 0) + '-';
    std::error_code stays;  // a file that is left over does no harm
    for (const auto& entry : std::filesystem::directory_iterator(path_, stays)) {
        const std::string name = entry.path().filename().string();
        const bool is_stale = name.starts_with(part_prefix) && name.ends_with(part_suffix) && !name.starts_with(kept);
        if (is_stale || name == "manifest.new") std::filesystem::remove(entry.path(), stays);
    }
}

void CheckpointFolder::clear() const {
    if (unlink(manifest_path().c_str()) != 0 && errno != ENOENT) throw_file_error("remove", manifest_path());
    tidy();
}

}  // namespace interleave
