// Follows the pages on C# programs as a reader would.
#include <gmock/gmock.h>

#include <filesystem>
#include <span>
#include <sstream>

#include "src/io/files.h"
#include "tests/support/process.h"

namespace interleave::test {
namespace {

using Lines = std::vector<std::string>;

Lines lines_of_text(const std::string& text) {
    Lines lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

std::string text_of_lines(std::span<const std::string> lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return text;
}

// A line "..." stands for any lines.
bool matches_transcript(std::span<const std::string> shown, std::span<const std::string> printed) {
    if (shown.empty()) return printed.empty();
    if (shown.front() == "..." && matches_transcript(shown.subspan(1), printed)) return true;
    if (printed.empty()) return false;
    if (shown.front() == "...") return matches_transcript(shown, printed.subspan(1));
    return shown.front() == printed.front() && matches_transcript(shown.subspan(1), printed.subspan(1));
}

// A `csharp` block that starts with "// NAME.cs" is that file. A `console` block is one command and what it prints.
// Gives the number of commands.
int follow_page(const std::string& page) {
    const TempFolder folder;
    const std::string programs = std::filesystem::path(interleave_path()).parent_path();
    const Lines lines = lines_of_text(read_file(project_path(page), 1 << 20));
    int commands = 0;
    for (auto fence = lines.begin(); fence != lines.end(); ++fence) {
        if (*fence != "```csharp" && *fence != "```console") continue;
        const std::span<const std::string> block(fence + 1, std::find(fence + 1, lines.end(), "```"));
        const std::string& first = block.front();
        if (*fence == "```csharp") {
            if (first.ends_with(".cs")) folder.write(first.substr(3), text_of_lines(block));
            continue;
        }
        ++commands;
        const RunResult result = run_program({"sh", "-c", "PATH=\"$0:$PATH\"; exec 2>&1; " + first.substr(2), programs},
                                             {.folder = folder.path(), .environment = {"COLUMNS=120"}});
        EXPECT_TRUE(matches_transcript(block.subspan(1), lines_of_text(result.out))) << first << '\n' << result.out;
    }
    return commands;
}

TEST(Transcripts, TheGuideLeadsFromAFlakyTestToAProof) {
    EXPECT_GE(follow_page("docs/engineers/guide.md"), 4);
}

TEST(Transcripts, TheManualOfProgramsShowsWhatIsPrinted) {
    EXPECT_GE(follow_page("docs/engineers/programs.md"), 1);
}

TEST(Transcripts, TheReadmeShowsWhatIsPrinted) {
    EXPECT_GE(follow_page("README.md"), 1);
}

}  // namespace
}  // namespace interleave::test
