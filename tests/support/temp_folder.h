// A folder for one test's files, removed with all that it holds.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace interleave::test {

class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string path(std::string_view name) const { return path_ + '/' + std::string(name); }
    // Makes the folders on the way, and returns the file's path.
    std::string write(std::string_view name, std::string_view bytes) const;  // NOLINT(modernize-use-nodiscard)
    // Empty if there is no such file.
    [[nodiscard]] std::string read(std::string_view name) const;
    // The relative path of every file, sorted.
    [[nodiscard]] std::vector<std::string> files() const;

private:
    std::string path_;
};

}  // namespace interleave::test
