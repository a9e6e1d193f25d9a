// Lines of Promela, and the names and comments in them.
#include "src/promela/script.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "src/language/unicode.h"

namespace interleave::promela {
namespace {

constexpr std::size_t longest_comment = 160;
constexpr std::size_t longest_identifier = 48;
constexpr std::size_t longest_joined_line = 90;
constexpr int deepest_indent = 24;
// SPIN merges a run of statements into one transition, and gives up on a run of more than 256.
constexpr std::size_t longest_run = 64;

}  // namespace

std::string join(std::initializer_list<std::string_view> parts) {
    std::string text;
    for (const std::string_view part : parts) text += part;
    return text;
}

std::string number(Value value) {
    if (value == std::numeric_limits<std::int32_t>::min()) return "(-2147483647 - 1)";
    return value < 0 ? "(" + std::to_string(value) + ")" : std::to_string(value);
}

std::string comment(std::string_view text) {
    std::string plain;
    for (const char c : text) {
        if (plain.size() >= longest_comment && !continues_character(c)) {
            plain += "...";
            break;
        }
        const bool is_space = c == ' ' || c == '\n' || c == '\t';
        if (is_space && plain.ends_with(' ')) continue;
        if ((c == '/' && plain.ends_with('*')) || (c == '*' && plain.ends_with('/'))) plain += ' ';
        plain += is_space ? ' ' : c;
    }
    return "/* " + harmless_text(plain) + " */";
}

void Script::statement(std::string_view text) {
    if (++statements_ % longest_run == 0) {
        ++statements_;
        line("!over;");
    }
    line(join({text, ";"}));
}

void Script::append(Script other, int indent) {
    for (Line& added : other.lines_) lines_.push_back({added.indent + indent, std::move(added.text)});
    const std::size_t runs_before = statements_ / longest_run;
    statements_ += other.statements_;
    if (indent == 0 && statements_ / longest_run != runs_before) line("!over;");
}

std::string Script::as_one_line() const {
    std::string text;
    for (const Line& each : lines_) {
        text.append(text.empty() ? "" : " ").append(each.text);
        if (lines_.size() != statements_ || text.size() > longest_joined_line) return "";
    }
    if (!text.empty()) text.pop_back();
    return text;
}

void Script::option(std::string_view guard, Script body) {
    if (body.is_empty()) body.statement("skip");
    const std::string joined = body.as_one_line();
    line(join({":: ", guard, joined.empty() ? " ->" : " -> ", joined}));
    if (joined.empty()) append(std::move(body), 1);
}

void Script::if_else(std::string_view test, Script then, Script otherwise) {
    line("if");
    option(test, std::move(then));
    option("else", std::move(otherwise));
    statement("fi");
}

void Script::atomic(Script body) {
    if (body.is_empty()) body.statement("skip");
    if (const std::string joined = body.as_one_line(); !joined.empty()) {
        statement("atomic { " + joined + " }");
        return;
    }
    line("atomic {");
    append(std::move(body), 1);
    line("};");
}

std::string Script::text() const {
    std::string text;
    for (const Line& each : lines_) {
        text.append(std::size_t{4} * std::min(each.indent, deepest_indent), ' ').append(each.text) += '\n';
    }
    return text;
}

std::string Identifiers::fresh(std::string_view name) {
    std::string stem;
    while (!name.empty() && stem.size() < longest_identifier) {
        const Character character = first_character(name);
        if (character.bytes > 1) {
            stem += "u" + std::to_string(character.code);
        } else if (is_name_character(character.code)) {
            stem += name.front();
        } else if (!stem.ends_with('_')) {
            stem += '_';
        }
        name.remove_prefix(character.bytes);
    }
    while (stem.ends_with('_')) stem.pop_back();
    // Promela has an `np_` of its own.
    if (stem.empty() || stem[0] == '_' || stem[0] <= '9' || stem == "np") stem.insert(0, "v");
    std::string identifier = stem + "_";
    while ((outer_ != nullptr && outer_->taken_.contains(identifier)) || !taken_.insert(identifier).second) {
        identifier = join({stem, "_", std::to_string(++repeats_[stem] + 1), "_"});
    }
    return identifier;
}

}  // namespace interleave::promela
