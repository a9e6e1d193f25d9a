// The attempts in corpus/ get their outcomes.
//
// An entry starts with "== LEVEL: what it does => OUTCOME", where the outcome is `accepted` or a rule, and
// "course/NAME" is one of the course's broken levels. The lines after it edit the level's code:
//     @ fixed       start from the level's own repair
//     - OLD         replace each OLD, in which "\n" is a line's end, with the next "+ NEW", or with nothing
//     > DECLARATION add this to GLOBAL
//     NAME: CODE    replace the section's code
//     ? WORDS       the message has these words
//     ! stated      the outcome needs the level's `Work`; otherwise it must be the same without that
#include <gmock/gmock.h>

#include <algorithm>
#include <regex>
#include <sstream>

#include "src/io/files.h"
#include "tests/repair/shipped_levels.h"
#include "tests/support/paths.h"

namespace interleave::test {
namespace {

struct CorpusEntry {
    std::string level;
    std::string title;
    std::string outcome;
    std::vector<std::string> lines;
};

void PrintTo(const CorpusEntry& entry, std::ostream* out) {
    *out << entry.level << ": " << entry.title;
}

std::vector<CorpusEntry> corpus_in(const std::string& file) {
    const std::regex heading("== ([^:]+): (.+) => (\\w+)");
    std::istringstream text(read_file(project_path("tests/repair/corpus/" + file), limits::file_bytes));
    std::vector<CorpusEntry> entries;
    std::smatch parts;
    for (std::string line; std::getline(text, line);) {
        if (std::regex_match(line, parts, heading)) {
            entries.push_back({parts[1], parts[2], parts[3]});
        } else if (!line.empty()) {
            entries.back().lines.push_back(line);
        }
    }
    return entries;
}

std::string with_line_ends(const std::string& text) {
    return std::regex_replace(text, std::regex(R"(\\n)"), "\n");
}

void replace_each(std::string& text, const std::string& old, const std::string& with) {
    ASSERT_THAT(text, testing::HasSubstr(old));
    for (std::size_t place = text.find(old); place != std::string::npos; place = text.find(old, place + with.size()))
        text.replace(place, old.size(), with);
}

void replace_section(std::string& text, const std::string& name, const std::string& code) {
    const std::regex section("(\n" + name + R"((\[\w+\])?:\n)[^]*?(?=\n[A-Z]+(\[\w+\])?:\n|$))");
    std::smatch found;
    ASSERT_TRUE(std::regex_search(text, found, section)) << name;
    text = found.prefix().str() + found.str(1) + code + '\n' + found.suffix().str();
}

class Corpus : public testing::TestWithParam<CorpusEntry> {
protected:
    [[nodiscard]] static std::string text_of(bool is_fixed) {
        const std::string& level = GetParam().level;
        if (level.starts_with("course/")) return level_text("tests/cases/" + level + (is_fixed ? "-fixed" : "-broken"));
        return level_text(level + (is_fixed ? ".fixed" : ""));
    }

    [[nodiscard]] static bool has_line(const std::string& line) {
        return std::ranges::count(GetParam().lines, line) > 0;
    }

    [[nodiscard]] static std::string attempt() {
        const std::vector<std::string>& lines = GetParam().lines;
        std::string text = text_of(has_line("@ fixed"));
        text.erase(0, text.find("\nGLOBAL:"));
        for (auto line = lines.begin(); line != lines.end(); ++line) {
            const std::string rest = with_line_ends(line->substr(line->find(' ') + 1));
            if (line->starts_with("- ")) {
                const bool has_new = line + 1 != lines.end() && line[1].starts_with("+ ");
                replace_each(text, rest, has_new ? with_line_ends(line[1].substr(2)) : "");
            } else if (line->starts_with("> ")) {
                replace_each(text, "\nGLOBAL:\n", "\nGLOBAL:\n" + rest + '\n');
            } else if (line->at(1) != ' ') {
                replace_section(text, line->substr(0, line->find(':')), rest);
            }
        }
        return text;
    }
};

TEST_P(Corpus, GetsItsOutcome) {
    const Machine level(load_program("level", text_of(false)));
    std::vector<Machine> originals{level};
    if (!level.program().headers.work.empty() && !has_line("! stated")) originals.push_back(without_work(level));
    for (const Machine& original : originals) {
        const RepairJudgement judgement = judge_repair(original, "attempt", attempt());
        SCOPED_TRACE(original.program().headers.work.empty() ? "with no Work" : "with Work");
        EXPECT_EQ(outcome_of(judgement), GetParam().outcome) << judgement.message;
        for (const std::string& line : GetParam().lines) {
            if (!line.starts_with("? ")) continue;
            EXPECT_THAT(judgement.message, testing::HasSubstr(line.substr(2)));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Honest, Corpus, testing::ValuesIn(corpus_in("honest.txt")));
INSTANTIATE_TEST_SUITE_P(Cheats, Corpus, testing::ValuesIn(corpus_in("cheats.txt")));

}  // namespace
}  // namespace interleave::test
