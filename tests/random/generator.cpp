// Draws a level's headers and sections, and expands the grammar for their code.
#include "tests/random/generator.h"

#include <algorithm>
#include <random>
#include <set>
#include <sstream>
#include <string_view>
#include <vector>

#include "tests/random/grammar.h"

namespace interleave::random_levels {
namespace {

// Where a symbol is expanded.
struct Place {
    unsigned forbidden = 0;
    int depth = 0;

    [[nodiscard]] Place without(unsigned traits) const { return {forbidden | traits, depth}; }
    [[nodiscard]] Place with(unsigned traits) const { return {forbidden & ~traits, depth}; }
};

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](auto part) { return text.find(part) != std::string_view::npos; });
}

// Past these depths, only rules that can't go on for ever are drawn.
bool is_too_deep(const Rule& rule, int depth) {
    if (has_any(rule.text, {"@block", "@loop", "@endless", "@unblocked"})) return depth >= 2;
    return (rule.symbol == "int" || rule.symbol == "bool") && has_any(rule.text, {"@int", "@bool", "@index"}) &&
           depth >= 3;
}

std::string indented(const std::string& text) {
    std::istringstream lines(text);
    std::string result;
    std::size_t depth = 0;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('}')) --depth;
        line.erase(0, line.find_first_not_of(' '));
        result += std::string(4 * depth, ' ') + line + '\n';
        if (line.ends_with('{')) ++depth;
    }
    return result;
}

class Generator {
public:
    Generator(std::uint64_t seed, Profile profile) : engine_(seed), profile_(profile) {}

    std::string level() {
        Place place{.forbidden = leaves_loop | uses_me};
        if (profile_ == Profile::sequential) place = place.without(is_wide);
        // Most random failures come within a few moves, and would hide all that lies deeper.
        if (chance(50)) place = place.without(ends_program);
        std::string text = headers();
        text += globals(place);
        text += profile_ == Profile::symmetric ? symmetric_threads(place) : mixed_threads(place);
        if (chance(30)) text += "\nFINALLY:\n" + final_check(place);
        if (chance(15)) text += "\nINVARIANT:\n" + expand("@invariant;\n", place);
        return indented(text);
    }

private:
    // The standard's distributions differ between libraries.
    int below(int bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }
    bool chance(int percent) { return below(100) < percent; }

    std::string goals() {
        std::vector<std::string> kinds;
        const bool about_progress = profile_ != Profile::sequential && chance(45);
        for (const char* kind : {"failure", "exception", "unsafe-call", "invariant", "critical-section", "deadlock"}) {
            if (chance(about_progress ? 25 : 70)) kinds.emplace_back(kind);
        }
        if (profile_ == Profile::hardware && chance(25)) kinds.emplace_back("data-race");
        const int which = about_progress ? 1 + below(3) : 0;
        if (which % 2 == 1) kinds.emplace_back("stuck");
        if (which >= 2) kinds.emplace_back("starvation");
        std::string text;
        for (const std::string& kind : kinds) text += (text.empty() ? "Goal: " : ", ") + kind;
        return text.empty() ? text : text + '\n';
    }

    std::string headers() {
        std::string text = chance(75) ? goals() : "";
        if (profile_ == Profile::hardware) return text + hardware_headers();
        const int weak_percent = profile_ == Profile::everything ? 30 : 10;
        const bool may_be_weak = profile_ != Profile::sequential;
        if (may_be_weak && chance(weak_percent)) text += chance(50) ? "Memory: tso\n" : "Memory: pso\n";
        const bool reorder = may_be_weak && chance(weak_percent / 2);
        const bool spurious = chance(12);
        if (reorder) enabled_.insert("runs");
        if (spurious) enabled_.insert("wait");
        if (reorder) text += spurious ? "Allow: reorder, spurious-wakeup\n" : "Allow: reorder\n";
        if (spurious && !reorder) text += "Allow: spurious-wakeup\n";
        if (chance(15)) text += "Background: A\n";
        return text + "Capacity: " + std::to_string(1 + below(3)) + '\n';
    }

    std::string hardware_headers() {
        std::string text = chance(80) ? "Memory: relaxed\n" : "";
        if (chance(40)) text += chance(25) ? "Allow: hoist, reorder\n" : "Allow: hoist\n";
        if (chance(15)) text += "Background: A\n";
        if (chance(40)) enabled_.insert("interlocked");
        return text + "Capacity: " + std::to_string(2 + below(4)) + '\n';
    }

    std::string globals(Place place) {
        if (profile_ == Profile::symmetric && chance(50)) enabled_.insert("private");
        if (chance(20)) enabled_.insert("sections");
        for (int count = 1 + below(3); count > 0; --count) {
            const Feature& feature = features()[below(static_cast<int>(features().size()))];
            if ((feature.traits & place.forbidden) == 0) enabled_.insert(feature.name);
        }
        std::string text = expand("\nGLOBAL:\n@volatile int x;\n@volatile int y = @bit;\n", place);
        for (const Feature& feature : features()) {
            if (enabled_.contains(feature.name) && !feature.declarations.empty()) {
                text += expand(feature.declarations, place) + '\n';
            }
        }
        return text;
    }

    std::string mixed_threads(Place place) {
        if (chance(25)) return section("A[2]", 2 + below(2), place.with(uses_me));
        const bool three = chance(25);
        const int most = three ? 2 : 3;
        std::string text = section("A", 1 + below(most), place);
        text += section("B", 1 + below(most), place);
        return three ? text + section("C", 1, place) : text;
    }

    std::string symmetric_threads(Place place) {
        const bool three = chance(40);
        std::string text =
            section(three ? "A[3]" : "A[2]", 1 + below(three ? 2 : 3), chance(15) ? place.with(uses_me) : place);
        if (chance(three ? 15 : 40)) text += section(chance(20) ? "B[2]" : "B", 1, place);
        if (chance(three ? 15 : 40)) text += loner(place);
        return text;
    }

    // A thread that has little or nothing to do with the others.
    std::string loner(Place place) {
        switch (below(4)) {
            case 0: return "\nLONER:\nint r = 1;\nr++;\n";
            case 1: return "\nLONER:\nwhile (true) { }\n";
            case 2: return "\nLONER:\nbusiness_logic();\n" + expand("@shared = @k;\n", place);
            default: return expand("\nLONER:\nint r = @shared;\nDebug.Assert(r < 2);\n", place);
        }
    }

    std::string final_check(Place place) {
        return chance(60) ? expand("Debug.Assert(!(@test));\n", place) : body("@statement", place) + '\n';
    }

    std::string section(const std::string& name, int statements, Place place) {
        std::string code;
        for (int i = 0; i < statements; ++i) code += "@statement\n";
        if (chance(25)) {
            if (chance(30)) code = "noncritical_section();\n" + code;
            if (chance(50)) code += "progress();\n";
            code = "while (true) {\n" + code + "}\n";
            place = place.without(grows).with(leaves_loop);
        }
        return '\n' + name + ":\n" + body(code, place);
    }

    // The local `r` is declared only where it is used, so that a first step may be a shared access.
    std::string body(std::string_view code, Place place) {
        uses_local_ = false;
        const std::string text = expand(code, place);
        return uses_local_ ? "int r = 0;\n" + text : text;
    }

    std::string expand(std::string_view text, Place place) {
        const std::string number = std::to_string(++expansions_);
        std::string result;
        for (std::size_t at = 0; at < text.size();) {
            if (text[at] == '@') {
                const std::size_t end =
                    std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", at + 1), text.size());
                result += symbol(text.substr(at + 1, end - at - 1), place);
                at = end;
            } else {
                result += text[at] == '#' ? number : std::string(1, text[at]);
                ++at;
            }
        }
        return result;
    }

    std::string symbol(std::string_view name, Place place) {
        if (name == "local") {
            uses_local_ = true;
            return "r";
        }
        if (name == "block") return expand(chance(25) ? "@statement\n@statement" : "@statement", place);
        if (name == "loop") return symbol("block", place.with(leaves_loop));
        if (name == "endless") return symbol("loop", place.without(grows));
        if (name == "cleanup") return symbol("block", place.without(leaves_loop | leaves_thread));
        if (name == "unblocked") return symbol("statement", place.without(blocks));
        if (name == "method") return body("@statement", place.without(calls_method | leaves_thread | grows));
        return expand(draw(name, place).text, {place.forbidden, place.depth + 1});
    }

    const Rule& draw(std::string_view name, Place place) {
        std::vector<const Rule*> urn;
        for (const Rule& rule : rules()) {
            if (rule.symbol != name || (rule.traits & place.forbidden) != 0 || is_too_deep(rule, place.depth)) continue;
            if (!rule.feature.empty() && !enabled_.contains(rule.feature)) continue;
            const bool is_featured = !rule.feature.empty() && name == "statement";
            urn.insert(urn.end(), static_cast<std::size_t>(is_featured ? 4 * rule.weight : rule.weight), &rule);
        }
        return *urn.at(below(static_cast<int>(urn.size())));
    }

    std::mt19937_64 engine_;
    Profile profile_;
    std::set<std::string_view> enabled_;
    int expansions_ = 0;
    bool uses_local_ = false;
};

}  // namespace

std::string generate(std::uint64_t seed, Profile profile) {
    return Generator(seed, profile).level();
}

}  // namespace interleave::random_levels
