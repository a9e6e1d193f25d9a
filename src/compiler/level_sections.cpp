// Reads a level's sections as one C# file: GLOBAL is a static class, and each thread is a method of it.
#include "src/compiler/level_sections.h"

#include <map>
#include <set>
#include <utility>

#include "src/compiler/level_nodes.h"
#include "src/csharp/pieces.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::compiler {
namespace {

// Besides the SDK's implicit ones.
constexpr std::string_view level_namespaces[] = {"System.Collections.Concurrent", "System.Diagnostics", "System.Text",
                                                 "System.Threading.Channels", "LevelLanguage"};

std::set<std::string_view> goto_targets_in(std::string_view text) {
    constexpr std::string_view keyword = "goto ";
    std::set<std::string_view> targets;
    for (std::size_t at = text.find(keyword); at != std::string_view::npos; at = text.find(keyword, at)) {
        const std::size_t begin = at + keyword.size();
        at = text.find_first_of(";\n", begin);
        if (text[at] == ';') targets.insert(without_blanks_around(text.substr(begin, at - begin)));
    }
    return targets;
}

// As in `public class Node :`, with the bases on the next line.
bool starts_a_type(std::string_view heading) {
    std::vector<language::Token> words;
    language::Lexer().read_line(heading, words);
    for (std::size_t i = 0; i + 2 < words.size(); ++i) {
        const std::string_view word = words[i].text;
        if (word == "class" || word == "struct" || word == "interface" || word == "record" || word == "enum")
            return true;
    }
    return false;
}

class SectionReader {
public:
    using Kind = csharp::Kind;
    using Node = csharp::Node;
    using SectionKind = language::SectionKind;

    SectionReader(LevelCode& code, const std::vector<int>& counts)
        : code_(code),
          file_(*code.file),
          source_(file_.source),
          counts_(counts),
          labels_(goto_targets_in(source_.text())) {}

    void read() {
        start_file();
        language::Outline outline = language::outline_of(source_);
        code_.headers = std::move(outline.headers);
        // Only the first heading is sure, since the outline does not know all of C#'s tokens.
        if (!outline.sections.empty()) next_ = language::section_started_by(outline.sections.front().heading);
        while (next_) {
            LevelSection section{.outline = *std::exchange(next_, std::nullopt)};
            refuse_repeat(section.outline);
            read_section(section);
            code_.sections.push_back(std::move(section));
        }
        // Types are not nested in the class, so that they have the names that the level gives them.
        file_.types = std::exchange(code_.global->nested, {});
        file_.types.push_back(code_.global);
    }

private:
    void start_file() {
        const csharp::Place start{&source_};
        const NodeMaker make(file_, start);
        file_.root = root_ = &file_.namespaces.emplace_back();
        for (const std::string_view space : level_namespaces) root_->usings.push_back({start, make.path(space)});
        for (const std::string_view type : {"LevelLanguage.LevelBuiltIns", "GLOBAL"}) {
            root_->usings.push_back({.place = start, .target = make.path(type), .is_static = true});
        }
        code_.global = &file_.type_storage.emplace_back(
            csharp::TypeSyntax{.place = start,
                               .name = "GLOBAL",
                               .modifiers = csharp::public_modifier | csharp::static_modifier,
                               .space = root_});
    }

    void refuse_repeat(const language::Section& section) {
        const bool is_thread = section.kind == SectionKind::thread;
        const Span heading = source_.span_of(section.heading);
        const auto [first, is_new] = seen_.insert({{section.kind, is_thread ? section.name : ""}, heading});
        if (is_new) return;
        const int line = source_.position(first->second.begin).line;
        throw InputError(source_, heading,
                         "there is already a section " + in_ticks(section.name) + ", on line " + std::to_string(line),
                         {line});
    }

    bool ends_section(const language::Section& current, std::string_view line, bool in_braces) {
        std::optional<language::Section> section = language::section_started_by(line);
        if (!section || labels_.contains(section->name)) return false;
        if (current.kind == SectionKind::global && starts_a_type(section->heading)) return false;
        const bool is_indented = source_.position(source_.span_of(line).begin).column > 1;
        if (in_braces && (is_indented || section->name.find('(') != std::string_view::npos)) return false;
        next_ = std::move(section);
        return true;
    }

    void read_section(LevelSection& section) {
        language::Section& outline = section.outline;
        const Span heading = source_.span_of(outline.heading);
        const csharp::Piece piece{
            {heading.end, static_cast<std::uint32_t>(source_.text().size())},
            [&](std::string_view line, bool in_braces) { return ends_section(outline, line, in_braces); }};
        if (!outline.count.empty()) section.count = read_count(outline);
        outline.code.begin = heading.end;
        if (outline.kind == SectionKind::global) {
            outline.code.end = csharp::parse_members_in(file_, piece, *code_.global, *root_);
            return;
        }
        const int threads = counts_.empty() ? 1 : counts_.at(code_.sections.size());
        for (int me = 0; me < threads; ++me) {
            const std::size_t first_node = file_.nodes.size();
            const std::size_t first_member = file_.members.size();
            std::vector<const Node*> statements;
            outline.code.end = csharp::parse_statements_in(file_, piece, statements);
            if (file_.nodes.size() > limits::program_nodes) {
                throw InputError(source_, heading,
                                 past_limit("the number of statements, operators and operands in all threads",
                                            limits::program_nodes));
            }
            if (section.count != nullptr) replace_me(first_node, first_member, me);
            if (outline.kind == SectionKind::invariant) statements = invariant_tests(statements, first_node);
            section.methods.push_back(add_method(section, me, std::move(statements)));
        }
    }

    const Node* read_count(const language::Section& section) {
        const Span heading = source_.span_of(section.heading);
        if (section.kind != SectionKind::thread) {
            throw InputError(source_, heading, in_ticks(section.name) + " takes no number in brackets");
        }
        const Span last = source_.span_of(section.count.back().text);
        if (section.count.back().text != "]") throw InputError(source_, last, "expected `]` before the colon");
        return csharp::parse_expression_in(file_, {source_.span_of(section.count.front().text).end, last.begin});
    }

    void replace_me(std::size_t first_node, std::size_t first_member, int me) {
        const auto refuse_second_me = [&](csharp::Place place) {
            throw InputError(source_, place.span, "`me` is already the index of this thread; pick another name");
        };
        for (std::size_t i = first_member; i < file_.members.size(); ++i) {
            for (const csharp::ParameterSyntax& parameter : file_.members[i].parameters) {
                if (parameter.name == "me") refuse_second_me(parameter.place);
            }
        }
        const std::string_view index = file_.texts.emplace_back(std::to_string(me));
        for (std::size_t i = first_node; i < file_.nodes.size(); ++i) {
            Node& node = file_.nodes[i];
            if (node.text != "me") continue;
            if (node.kind == Kind::declarator || node.kind == Kind::designation || node.kind == Kind::catch_clause) {
                refuse_second_me(node.place);
            }
            if (node.kind != Kind::name) continue;
            node.kind = Kind::number_literal;
            node.text = index;
        }
    }

    // Each is `try { if (condition) { } else return line; } catch { return line; }`, and the last is `return 0;`.
    std::vector<const Node*> invariant_tests(const std::vector<const Node*>& conditions, std::size_t first_node) {
        refuse_writes(file_, first_node, "an invariant");
        std::vector<const Node*> tests;
        for (const Node* condition : conditions) {
            if (condition->kind != Kind::expression_statement) {
                throw InputError(source_, condition->place.span,
                                 "expected a condition, since this is under `INVARIANT`");
            }
            const NodeMaker make(file_, condition->place);
            const auto give_line = [&] {
                const int line = source_.position(condition->place.span.begin).line;
                return make.node(Kind::block, {make.node(Kind::return_statement, {make.number(line)})});
            };
            const Node* test =
                make.node(Kind::if_statement, {condition->parts[0], make.node(Kind::block), give_line()});
            const Node* handler = make.node(Kind::catch_clause, {nullptr, nullptr, give_line()});
            tests.push_back(make.node(Kind::try_statement,
                                      {make.node(Kind::block, {test}), make.node(Kind::list, {handler}), nullptr}));
        }
        const NodeMaker make(file_, {&source_});
        tests.push_back(make.node(Kind::return_statement, {make.number(0)}));
        return tests;
    }

    // Its name ends in a colon, so that it is none of the level's own.
    const csharp::MemberSyntax* add_method(const LevelSection& section, int me, std::vector<const Node*> statements) {
        const language::Section& outline = section.outline;
        const csharp::Place heading{&source_, source_.span_of(outline.heading)};
        const NodeMaker make(file_, heading);
        const std::string index = section.count != nullptr ? "[" + std::to_string(me) + "]" : "";
        // A trace shows the end of a thread at its method's place.
        csharp::Place end = heading;
        if (!statements.empty() && outline.kind != SectionKind::invariant) {
            end.span = {statements.back()->place.span.end - 1, statements.back()->place.span.end};
        }
        const auto& method = file_.members.emplace_back(
            csharp::MemberSyntax{.place = end,
                                 .whole = {&source_, {heading.span.begin, outline.code.end}},
                                 .name = make.kept(std::string(outline.name) + index + ":"),
                                 .type = make.keyword_type(outline.kind == SectionKind::invariant ? "int" : "void"),
                                 .body = make.node(Kind::block, std::move(statements))});
        code_.global->members.push_back(&method);
        return &method;
    }

    LevelCode& code_;
    csharp::FileSyntax& file_;
    const Source& source_;
    const std::vector<int>& counts_;
    const std::set<std::string_view> labels_;
    csharp::NamespaceSyntax* root_ = nullptr;
    std::optional<language::Section> next_;
    std::map<std::pair<SectionKind, std::string_view>, Span> seen_;
};

}  // namespace

LevelCode read_level_code(const SourceFile& file, const std::vector<int>& counts) {
    LevelCode code{.file = std::make_unique<csharp::FileSyntax>()};
    code.file->source = Source(file.name, file.bytes);
    SectionReader(code, counts).read();
    return code;
}

const csharp::MemberSyntax* add_int_constant(LevelCode& code, std::string name, const csharp::Node* value) {
    const NodeMaker make(*code.file, value->place);
    return code.global->members.emplace_back(
        &code.file->members.emplace_back(csharp::MemberSyntax{.kind = csharp::MemberKind::field,
                                                              .place = value->place,
                                                              .name = make.kept(std::move(name)),
                                                              .modifiers = csharp::const_modifier,
                                                              .type = make.keyword_type("int"),
                                                              .initializer = value}));
}

void refuse_writes(const csharp::FileSyntax& file, std::size_t first_node, const std::string& reader) {
    using csharp::Kind;
    for (std::size_t i = first_node; i < file.nodes.size(); ++i) {
        const csharp::Node& node = file.nodes[i];
        const bool steps =
            (node.kind == Kind::unary || node.kind == Kind::postfix) && (node.text == "++" || node.text == "--");
        if (steps || node.kind == Kind::assignment)
            throw InputError(file.source, node.place.span, reader + " only reads");
    }
}

}  // namespace interleave::compiler
