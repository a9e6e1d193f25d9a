// `interleave grammar`: prints a TextMate grammar for levels, made from the language's table.
#include <nlohmann/json.hpp>
#include <ostream>
#include <set>

#include "src/language/catalog.h"
#include "tools/cli/commands.h"

namespace interleave::cli {
namespace {

using GrammarRule = nlohmann::ordered_json;

// A group that matches any entry of the kind. The table's words need no escapes but for the dot.
std::string any_word_of(EntryKind kind) {
    std::set<std::string> words;
    for (const CatalogEntry& entry : catalog()) {
        if (entry.kind != kind) continue;
        const bool is_static = !entry.owner.empty() && (kind == EntryKind::function || kind == EntryKind::constant);
        words.insert((is_static ? std::string(entry.owner) + R"(\.)" : "") + std::string(entry.name));
    }
    std::string group;
    for (const std::string& word : words) group.append(group.empty() ? "(" : "|").append(word);
    return group + ")";
}

GrammarRule scoped(const std::string& scope) {
    return {{"name", scope + ".level"}};
}

GrammarRule matching(const std::string& scope, const std::string& pattern) {
    return {{"name", scope + ".level"}, {"match", pattern}};
}

GrammarRule spanning(const std::string& scope, const std::string& begin, const std::string& end,
                     const std::vector<GrammarRule>& inside = {}) {
    return {{"name", scope + ".level"}, {"begin", begin}, {"end", end}, {"patterns", inside}};
}

GrammarRule including(const std::string& name) {
    return {{"include", "#" + name}};
}

std::vector<GrammarRule> code_rules() {
    const auto words = [](const std::string& scope, EntryKind kind, const std::string& after_dot = "(?<!") {
        return matching(scope, after_dot + R"(\.)\b)" + any_word_of(kind) + R"(\b)");
    };
    const GrammarRule escape = matching("constant.character.escape", R"(\\.)");
    return {
        including("comments"),
        spanning("string.interpolated", R"(\$")", R"("|$)",
                 {escape, matching("constant.character.escape", R"(\{\{|\}\})"),
                  spanning("meta.embedded.line", R"(\{)", R"(\}|$)", {including("code")})}),
        spanning("string.quoted.double", R"(")", R"("|$)", {escape}),
        matching("constant.numeric", R"(\b0[xX]\w+|(\b\d[\d_]*(\.\d+)?|\.\d+)([eE][+-]?\d+)?\w*)"),
        words("constant.language", EntryKind::constant),
        words("keyword.control", EntryKind::keyword),
        words("support.function", EntryKind::function),
        words("storage.type", EntryKind::type),
        words("support.class", EntryKind::object),
        words("support.function", EntryKind::method, "(?<="),
        words("support.variable", EntryKind::property, "(?<="),
        matching("keyword.operator", R"([-+*/%&|^~!<>=?])"),
    };
}

// Its value runs on over lines that are indented, unless they start GLOBAL or its like.
GrammarRule header_rule() {
    return {{"begin", R"(^\s*(?i))" + any_word_of(EntryKind::header) + R"(\s*:(?=\s*\S))"},
            {"beginCaptures", {{"1", scoped("keyword.other.header")}}},
            {"while", R"(^(?!\s*(?i))" + any_word_of(EntryKind::section) + R"(\s*:\s*$)[ \t]+(?=\S))"},
            {"contentName", "string.unquoted.header.level"}};
}

GrammarRule property_rule() {
    GrammarRule rule = header_rule();
    rule["begin"] = R"(^\s*(?i)(Property)\s*:(?=\s*\S))";
    rule.erase("contentName");
    rule["patterns"] = {matching("keyword.control", R"((?<!\.)\b)" + any_word_of(EntryKind::formula) + R"(\b)"),
                        including("code")};
    return rule;
}

GrammarRule section_rule() {
    return {
        {"match", R"(^\s*(?!case\b|default\s*:)([^\s;{}=?:\[/][^;{}=?:\[]*?)\s*(\[.*\])?\s*:(?=\s*($|//|/\*)))"},
        {"captures", {{"1", scoped("entity.name.section")}, {"2", {{"patterns", std::vector{including("code")}}}}}}};
}

ExitCode run_grammar(const Arguments& /*arguments*/, std::ostream& out) {
    const std::vector comments{matching("comment.line.double-slash", "//.*"),
                               spanning("comment.block", R"(/\*)", R"(\*/)")};
    const GrammarRule grammar{
        {"name", "Interleave level"},
        {"scopeName", "source.level"},
        {"fileTypes", std::vector{"level"}},
        {"patterns", std::vector{property_rule(), header_rule(), section_rule(), including("code")}},
        {"repository", {{"comments", {{"patterns", comments}}}, {"code", {{"patterns", code_rules()}}}}},
    };
    out << grammar.dump(2) << '\n';
    return ExitCode::success;
}

}  // namespace

Command grammar_command() {
    return {
        .name = "grammar",
        .summary = "print a TextMate grammar for levels",
        .description = "Prints, as JSON, the grammar with which editors highlight .level files.",
        .examples = {"grammar"},
        .run = run_grammar,
    };
}

}  // namespace interleave::cli
