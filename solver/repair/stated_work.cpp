// Reads "Work: words => claim; claim".
#include "solver/repair/stated_work.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "solver/analysis/syntax.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::repair {
namespace {

constexpr std::string_view arrow = "=>";

struct Sides {
    std::string left;
    std::string right;
};

// What stands on either side of some whole words, whose letter case is free.
std::optional<Sides> sides_of(const std::string& claim, const std::string& words) {
    const std::string padded = ' ' + claim + ' ';
    std::string plain = ascii_lower_case(padded);
    std::ranges::replace(plain, '\t', ' ');
    const std::size_t place = plain.find(' ' + words + ' ');
    if (place == std::string::npos) return std::nullopt;
    return Sides{std::string(without_blanks_around(std::string_view(padded).substr(0, place))),
                 std::string(without_blanks_around(std::string_view(padded).substr(place + words.size() + 1)))};
}

class ClaimReader {
public:
    ClaimReader(const Program& program, const Overrides& overrides, Span header)
        : program_(&program), overrides_(&overrides), header_(header) {}

    void read(const std::string& text, StatedWork& work) const {
        const auto after_word = [&](const std::string& word) -> std::optional<std::string> {
            const std::optional<Sides> sides = sides_of(text, word);
            if (!sides || !sides->left.empty() || sides->right.empty()) return std::nullopt;
            return sides->right;
        };
        if (const auto when = sides_of(text, "works when")) {
            work.claims.push_back({ClaimKind::works_when, threads(when->left), {}, condition(when->right)});
        } else if (const auto apart = sides_of(text, "apart from")) {
            work.claims.push_back({ClaimKind::apart, marked_threads(apart->left), marked_threads(apart->right)});
        } else if (const auto last = after_word("finally")) {
            work.claims.push_back({.kind = ClaimKind::finally, .condition = condition(*last)});
        } else if (const auto always = after_word("always")) {
            work.claims.push_back({.kind = ClaimKind::always, .condition = condition(*always)});
        } else if (const auto kept = after_word("keep")) {
            add_names(*kept, work.kept);
        } else if (const auto freed = after_word("free")) {
            add_names(*freed, work.freed);
        } else if (const auto after = sides_of(text, "after")) {
            work.claims.push_back({ClaimKind::after, threads(after->left), threads(after->right)});
        } else if (const auto waits = sides_of(text, "waits"); waits && waits->right.empty()) {
            work.claims.push_back({ClaimKind::waits, threads(waits->left)});
        } else {
            refuse("has " + in_ticks(text) +
                   ", which is no claim; write `finally CONDITION`, `always CONDITION`, `THREAD works when "
                   "CONDITION`, `THREAD waits`, `THREAD after THREAD`, `THREAD apart from THREAD`, `keep NAMES` or "
                   "`free NAMES`");
        }
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const {
        throw InputError(program_->source, header_, "`Work` " + cause);
    }

    [[nodiscard]] std::vector<int> threads(const std::string& name) const {
        std::vector<int> found;
        Names known;
        for (int index = 0; index < std::ssize(program_->threads); ++index) {
            const Thread& thread = program_->threads[index];
            if (thread.name == name || thread.section == name) found.push_back(index);
            if (known.empty() || known.back() != thread.section) known.push_back(thread.section);
        }
        if (found.empty()) refuse("names " + in_ticks(name) + ", which is no thread" + nearest_or_choices(name, known));
        return found;
    }

    [[nodiscard]] std::vector<int> marked_threads(const std::string& name) const {
        std::vector<int> found = threads(name);
        const Stmt& code = program_->bodies[program_->threads[found.front()].body].block;
        if (std::ranges::none_of(statements_run_by(*program_, code), [](const Stmt* each) { return is_mark(*each); })) {
            refuse("keeps " + name +
                   " apart, but it has no `business_logic()`, `critical_section()` or `progress()` to show where it "
                   "works");
        }
        return found;
    }

    [[nodiscard]] std::string condition(const std::string& text) const {
        try {
            if (with_invariant(*program_, text, *overrides_).invariants.size() == 1) return text;
        } catch (const InputError& error) {
            refuse("has a fault in the condition " + in_ticks(text) + ": " + error.cause());
        }
        refuse("needs a condition where it has " + in_ticks(text));
    }

    void add_names(const std::string& text, std::vector<std::string>& names) const {
        Names known;
        for (const Global& global : program_->globals) known.push_back(global.name);
        for (std::string& name : pieces_of(text, ',')) {
            if (std::ranges::find(known, name) == known.end())
                refuse("names " + in_ticks(name) + ", which is not shared" + did_you_mean(name, known));
            names.push_back(std::move(name));
        }
    }

    const Program* program_;
    const Overrides* overrides_;
    Span header_;
};

}  // namespace

std::vector<std::string> pieces_of(std::string_view text, char separator) {
    std::vector<std::string> pieces;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        const std::string_view piece = without_blanks_around(text.substr(0, end));
        if (!piece.empty()) pieces.emplace_back(piece);
    }
    return pieces;
}

StatedWork read_work(const Program& program, const Overrides& overrides) {
    StatedWork work;
    auto text = program.headers.work.begin();
    for (const HeaderPlace& place : program.header_places) {
        if (place.key != "Work") continue;
        const std::string_view header = *text++;
        const std::size_t split = header.find(arrow);
        if (split == std::string_view::npos) continue;
        const ClaimReader reader(program, overrides, place.value);
        for (const std::string& claim : pieces_of(header.substr(split + arrow.size()), ';')) reader.read(claim, work);
    }
    return work;
}

std::string purpose_of(const Program& program) {
    std::string purpose;
    for (const std::string_view header : program.headers.work) {
        const std::string_view words = without_blanks_around(header.substr(0, header.find(arrow)));
        if (!words.empty()) purpose.append(purpose.empty() ? "" : " ").append(words);
    }
    return purpose;
}

Program with_invariant(const Program& program, const std::string& condition, const Overrides& overrides) {
    std::string text = program.source.text() + '\n';
    if (const std::optional<Span> old = program.invariant_code) {
        text.replace(old->begin, std::max(old->begin, old->end) - old->begin, condition + "\n;\n");
    } else {
        text += "INVARIANT:\n" + condition + "\n;\n";
    }
    Program changed = load_program(program.source.name(), text, overrides);
    changed.headers = program.headers;
    return changed;
}

}  // namespace interleave::repair
