// Lines of Promela, and the names and comments in them.
#pragma once
#include <initializer_list>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "src/language/types.h"

namespace interleave::promela {

[[nodiscard]] std::string join(std::initializer_list<std::string_view> parts);
[[nodiscard]] std::string number(Value value);
// One line that no text can break out of.
[[nodiscard]] std::string comment(std::string_view text);

class Script {
public:
    void statement(std::string_view text);
    // A line that is no statement, such as `if` or a comment.
    void line(std::string text) { lines_.push_back({0, std::move(text)}); }
    void append(Script other, int indent = 0);
    // `:: guard ->`, and the body below it.
    void option(std::string_view guard, Script body);
    void if_else(std::string_view test, Script then, Script otherwise);
    void atomic(Script body);

    [[nodiscard]] bool is_empty() const { return statements_ == 0; }
    [[nodiscard]] std::string text() const;

private:
    struct Line {
        int indent = 0;
        std::string text;
    };

    // Empty unless the script is a few short statements.
    [[nodiscard]] std::string as_one_line() const;

    std::vector<Line> lines_;
    std::size_t statements_ = 0;
};

// A level's names get a closing underscore, which keeps them apart from those of Promela, C and the model itself.
class Identifiers {
public:
    Identifiers() = default;
    // Avoids the names that `outer` has given.
    explicit Identifiers(const Identifiers* outer) : outer_(outer) {}

    [[nodiscard]] std::string fresh(std::string_view name);

private:
    const Identifiers* outer_ = nullptr;
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> repeats_;
};

}  // namespace interleave::promela
