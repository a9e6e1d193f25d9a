#include "solver/generate/writer.h"

#include <algorithm>

#include "src/io/terminal_text.h"
#include "src/language/unicode.h"

namespace interleave::generate {
namespace {

constexpr std::size_t header_width = 100;

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

std::string_view take_word(std::string_view& text) {
    std::size_t size = 0;
    while (size < text.size() && (is_capital(text[size]) || (text[size] >= 'a' && text[size] <= 'z'))) ++size;
    const std::string_view word = text.substr(0, size);
    text.remove_prefix(size);
    return word;
}

// `$crew` gives "cook", `$Crew` "Cook" and `$CREW` "COOK".
std::string spelt_like(std::string_view model, std::string text) {
    const std::size_t capitals = is_capital(model.back()) ? text.size() : is_capital(model.front()) ? 1 : 0;
    for (std::size_t at = 0; at < std::min(capitals, text.size()); ++at) {
        if (text[at] >= 'a' && text[at] <= 'z') text[at] = static_cast<char>(text[at] - 'a' + 'A');
    }
    return text;
}

// Indents by the braces. A line that is only `~` is a blank one.
std::string laid_out(std::string_view code) {
    std::string text;
    std::size_t depth = 0;
    for (std::string line : pieces_of(code, '\n')) {
        std::erase(line, '~');
        if (line.starts_with('}')) --depth;
        if (!line.empty()) text += std::string(2 * depth, ' ') + line;
        text += '\n';
        if (line.ends_with('{')) ++depth;
    }
    return text;
}

std::string header(const std::string& key, std::string prose) {
    std::erase(prose, '~');
    std::string joined = key + ':';
    for (const std::string& word : pieces_of(printable(prose), ' ')) joined += ' ' + word;
    std::string text;
    for (const std::string& line : wrapped(joined, header_width)) text += (text.empty() ? "" : "  ") + line + '\n';
    return text;
}

class Writer {
public:
    Writer(const Recipe& recipe, Version version) : recipe_(&recipe), version_(version) {}

    std::string level(std::optional<int> par) {
        const Role& flawed = recipe_->roles[recipe_->flawed];
        const std::string title = of("level", "title");
        std::string text = header("Title", version_ == Version::repaired ? title + ", repaired" : title);
        if (version_ != Version::repaired) {
            const bool is_sound = version_ == Version::sound;
            text += header("Objective", of("level", recipe_->only_deadlocks ? "deadlock objective" : "objective"));
            text += header("Tutorial", of("level", "tutorial"));
            text += header("Hint", recipe_->only_deadlocks ? of("level", "deadlock first") : of("core", "first"));
            text += header("Hint", of(flawed, "ask"));
            text += header("Hint", is_sound ? of("level", "concede") : of(flawed, "hint"));
            text += header("Lesson",
                           is_sound ? "No schedule breaks this one. " + of(flawed, "holds") : of(flawed, "lesson"));
            if (const std::string work = of_all("work"); !work.empty()) text += header("Work", work);
        }
        if (const std::string* rule = recipe_->mistake->find("header")) text += *rule + '\n';
        for (const Role& role : recipe_->roles) {
            if (const std::string* rule = role.part->find("header")) text += *rule + '\n';
        }
        if (version_ != Version::flawed) text += "Expect: safe\n";
        if (version_ == Version::flawed && par) text += "Par: " + std::to_string(*par) + '\n';
        return text + code();
    }

private:
    std::string code() {
        std::string text;
        const auto add = [&](const std::string& heading, const std::string& lines) {
            if (const std::string body = laid_out(lines); !body.empty()) text += '\n' + heading + body;
        };
        add("GLOBAL:\n", of_all("global"));
        for (const Role& role : recipe_->roles) add("", of(role, "methods"));
        add("INVARIANT:\n", of_all("invariant"));
        is_for_lead_ = true;
        add(spelt_like("LEAD", of("story", "lead")) + ":\n", of("level", "lead"));
        is_for_lead_ = false;
        std::string crew = of("size", "heading");
        std::erase(crew, '~');
        add(crew + ":\n", of("level", "crew"));
        add("FINALLY:\n", of("plan", "finally"));
        return text;
    }

    [[nodiscard]] const std::string* find(const Role& role, const std::string& key) const {
        const bool is_flawed = &role == &recipe_->roles[recipe_->flawed];
        const std::string* text = nullptr;
        if (is_flawed) text = recipe_->mistake->find(version_ == Version::flawed ? key : "fixed " + key);
        return text != nullptr ? text : role.part->find(key);
    }

    // Empty if there is no such role or text, as for a stage that the plan lacks.
    std::string of(std::string_view role, const std::string& key) {
        const Role* found = recipe_->role(role);
        return found == nullptr ? "" : of(*found, key);
    }

    std::string of(const Role& role, const std::string& key) {
        const std::string* text = is_for_lead_ ? find(role, key + ".lead") : nullptr;
        if (text == nullptr) text = find(role, key);
        return text == nullptr ? "" : filled(*text, role);
    }

    std::string of_all(const std::string& key) {
        std::string text;
        for (const Role& role : recipe_->roles) {
            if (const std::string own = of(role, key); !own.empty()) text += own + '\n';
        }
        return text;
    }

    std::string filled(std::string_view text, const Role& role) {
        std::string result;
        while (!text.empty()) {
            const char sign = text.front();
            text.remove_prefix(1);
            if (sign == '$') {
                const std::string_view word = take_word(text);
                const std::string key = word == "it" ? role.name : ascii_lower_case(word);
                const std::string named = of("story", key);
                result += spelt_like(word, named.empty() ? key : named);
            } else if (sign == '@') {
                const std::string_view other = take_word(text);
                text.remove_prefix(1);
                const std::string_view key = take_word(text);
                result += spelt_like(key, of(other == "my" ? role.name : other, ascii_lower_case(key)));
            } else if (sign == '<' && text.starts_with('<')) {
                // Equal lists get the same choice, so a number agrees with itself, and a repair with its level.
                const std::string_view list = text.substr(1, text.find(">>") - 1);
                text.remove_prefix(list.size() + 3);
                const std::vector<std::string> choices = pieces_of(list, '|');
                result += filled(choices[recipe_->dice.with(list).below(choices.size())], role);
            } else {
                result += sign;
            }
        }
        return result;
    }

    const Recipe* recipe_;
    Version version_;
    bool is_for_lead_ = false;
};

}  // namespace

std::string level_text(const Recipe& recipe, Version version, std::optional<int> par) {
    return Writer(recipe, version).level(par);
}

}  // namespace interleave::generate
