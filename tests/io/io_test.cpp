// Files, and text for a terminal.
#include <gmock/gmock.h>

#include <filesystem>

#include "src/io/files.h"
#include "src/io/terminal_text.h"
#include "src/language/source.h"
#include "tests/support/temp_folder.h"

namespace interleave {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Files, ReadsUpToTheLimitAndNamesWhatItCannotRead) {
    const test::TempFolder folder;
    const std::string path = folder.write("a", "12345");
    EXPECT_EQ(read_file(path, 5), "12345");
    EXPECT_THAT([&] { return read_file(path, 4); }, ThrowsMessage<InputError>(HasSubstr("limit of 4 bytes")));
    EXPECT_THAT([&] { return read_file(folder.path("b"), 9); }, ThrowsMessage<InputError>(HasSubstr("No such file")));
    EXPECT_THAT([&] { return read_file(folder.path(), 9); }, ThrowsMessage<InputError>(HasSubstr("Is a directory")));
}

TEST(Files, OutputThatIsNotCommittedLeavesTheOldFileAlone) {
    const test::TempFolder folder;
    AtomicFile(folder.write("a", "old")).stream() << "new" << std::flush;
    EXPECT_EQ(folder.read("a"), "old");
    EXPECT_THAT(folder.files(), ElementsAre("a"));
}

TEST(Files, TheDraftOfAKilledProcessIsRemovedAndThatOfALiveOneIsNot) {
    const test::TempFolder folder;
    AtomicFile live(folder.path("a"));
    folder.write(".interleave-123.part", "half");
    folder.write("download.part", "not ours");
    write_file_atomically(folder.path("b"), "b");
    live.stream() << "a";
    live.commit();
    EXPECT_EQ(folder.read("a"), "a");
    EXPECT_THAT(folder.files(), ElementsAre("a", "b", "download.part"));
}

TEST(Files, AHeldFileKeepsOthersOutUntilItIsGone) {
    const test::TempFolder folder;
    {
        const HeldFile held(folder.write("lock", ""));
        EXPECT_THROW(HeldFile(folder.path("lock")), std::system_error);
        EXPECT_THAT(folder.files(), ElementsAre("lock"));
    }
    EXPECT_THAT(folder.files(), ElementsAre());
}

TEST(Files, ReplacingFollowsALinkAndKeepsPermissions) {
    namespace fs = std::filesystem;
    const test::TempFolder folder;
    const auto mode = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.write("a", "old"), mode);
    fs::create_symlink("a", folder.path("link"));
    write_file_atomically(folder.path("link"), "new");
    EXPECT_EQ(folder.read("a"), "new");
    EXPECT_TRUE(fs::is_symlink(folder.path("link")));
    EXPECT_EQ(fs::status(folder.path("a")).permissions(), mode);
    EXPECT_THAT(folder.files(), ElementsAre("a", "link"));
}

TEST(Files, AMissingFolderIsNamed) {
    const test::TempFolder folder;
    EXPECT_THAT([&] { write_file_atomically(folder.path("none/a"), "x"); },
                ThrowsMessage<InputError>(HasSubstr("none/a`: No such file")));
}

TEST(TerminalText, ControlCharactersAreDisarmed) {
    EXPECT_EQ(printable("a\tb\nc\x1b[2J\xff"), "a b c\uFFFD[2J\uFFFD");
}

TEST(TerminalText, WideCharactersTakeTwoCells) {
    EXPECT_EQ(padded("線程", 6), "線程  ");
    EXPECT_EQ(padded("e\u0301", 2), "e\u0301 ");
    EXPECT_EQ(padded("abc", 2), "abc");
    EXPECT_EQ(clipped("線程線程", 6), "線程…");
    EXPECT_EQ(clipped("abc", 3), "abc");
    EXPECT_THAT(wrapped("線程線", 1), ElementsAre("線", "程", "線"));
}

TEST(TerminalText, WrapsAtSpacesAndInsideLongWords) {
    EXPECT_THAT(wrapped("one two three abcdefghi", 7), ElementsAre("one two", "three", "abcdefg", "hi"));
    EXPECT_THAT(wrapped("", 7), ElementsAre());
}

TEST(TerminalText, Figures) {
    EXPECT_EQ(counted(1, "move"), "1 move");
    EXPECT_EQ(counted(1'234'567, "switch", "switches"), "1,234,567 switches");
    EXPECT_EQ(grouped(999), "999");
    EXPECT_EQ(size_text(1536), "1.5 KiB");
    EXPECT_EQ(duration_text(0.0004), "0.4 ms");
    EXPECT_EQ(duration_text(12.34), "12.3 s");
}

}  // namespace
}  // namespace interleave
