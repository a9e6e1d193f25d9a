// Compiles a level that uses the language of programs: classes, lambdas, threads that it starts, and so on.
#include "src/compiler/level_compile.h"

#include <algorithm>
#include <array>
#include <map>

#include "src/compiler/defined_constants.h"
#include "src/compiler/errors.h"
#include "src/compiler/level_globals.h"
#include "src/compiler/level_headers.h"
#include "src/compiler/level_properties.h"
#include "src/compiler/level_spellings.h"
#include "src/language/wording.h"

namespace interleave::compiler {
namespace {

// "lambda in GLOBAL.MAIN:" becomes "lambda in MAIN".
void name_as_in_level(std::string& function) {
    constexpr std::string_view owner = "GLOBAL.";
    const std::size_t at = function.find(owner);
    if (at == 0 || (at != std::string::npos && function[at - 1] == ' ')) function.erase(at, owner.size());
    if (function.ends_with(':')) function.pop_back();
}

// The symbols of a level's code, which must outlive them.
class BoundLevel {
public:
    BoundLevel(const LevelCode& code, const DefinedConstants& constants)
        : files_{code.file.get()},
          symbols_(files_),
          binder_(symbols_, {.constants = constants.values, .is_level = true}) {
        for (const csharp::Definition* definition : symbols_.definitions()) {
            if (definition->parts.front() != code.global) continue;
            global_ = definition;
            for (const csharp::Member* member : symbols_.members_of(definition))
                members_.emplace(member->syntax, member);
        }
        if (global_ == nullptr) refuse(code.global->place, "`GLOBAL` can't be the name of a type");
    }

    [[nodiscard]] const csharp::Member* member(const csharp::MemberSyntax* syntax) const { return members_.at(syntax); }

    [[nodiscard]] int value_of(const csharp::MemberSyntax* constant) {
        const csharp::Term& value = binder_.value_of(member(constant));
        refuse_problems({});
        return static_cast<std::int32_t>(value.bits);
    }

    [[nodiscard]] std::shared_ptr<image::Image> emit(emit::Request request) {
        request.files = {&files_[0]->source};
        request.set_up = {global_->self};
        emit::Emitted emitted = emit::emit_image(symbols_, binder_, request);
        bind_the_unreached();
        refuse_problems(std::move(emitted.findings));
        for (image::Function& function : emitted.image->functions) {
            if (!function.is_library) name_as_in_level(function.name);
        }
        return std::move(emitted.image);
    }

private:
    // In a level, a typo is an error wherever it is.
    void bind_the_unreached() {
        for (const csharp::Definition* definition : symbols_.definitions()) {
            for (const csharp::Member* member : symbols_.members_of(definition)) {
                for (const csharp::Member* function : {member, member->getter, member->setter}) {
                    if (function == nullptr || function->syntax == nullptr || function->is_generated) continue;
                    if (function->syntax->body != nullptr) static_cast<void>(binder_.body_of(function));
                }
            }
        }
    }

    void refuse_problems(std::vector<emit::Finding> findings) {
        const Source* source = &files_[0]->source;
        const bool has_findings = !findings.empty();
        for (const auto* problems : {&symbols_.problems(), &binder_.problems()}) {
            for (const csharp::Problem& problem : *problems) {
                if (!has_findings || problem.place.source == source || is_in_option(problem.place))
                    findings.push_back({problem});
            }
        }
        // A level is one file.
        for (emit::Finding& finding : findings) {
            std::string& cause = finding.problem.cause;
            cause.erase(std::min(cause.find("; if another file declares it"), cause.size()));
        }
        refuse_if_any(findings, {source});
    }

    std::array<const csharp::FileSyntax*, 1> files_;
    csharp::Symbols symbols_;
    csharp::Binder binder_;
    const csharp::Definition* global_ = nullptr;
    std::map<const csharp::MemberSyntax*, const csharp::Member*> members_;
};

bool runs_threads(const LevelSection& section) {
    return section.outline.kind == language::SectionKind::thread ||
           section.outline.kind == language::SectionKind::finally;
}

// For each section. The n of NAME[n] is worked out as a `const` of GLOBAL.
std::vector<int> thread_counts(LevelCode& code, const DefinedConstants& constants) {
    std::vector<const csharp::MemberSyntax*> count_fields;
    count_fields.reserve(code.sections.size());
    for (const LevelSection& section : code.sections) {
        count_fields.push_back(section.count == nullptr
                                   ? nullptr
                                   : add_int_constant(code, std::string(section.outline.name) + "[]", section.count));
    }
    const Source& source = code.file->source;
    std::optional<BoundLevel> bound;
    std::vector<int> counts;
    std::int64_t threads = 0;
    for (const LevelSection& section : code.sections) {
        const csharp::MemberSyntax* field = count_fields[counts.size()];
        if (field != nullptr && !bound) bound.emplace(code, constants);
        const int count = counts.emplace_back(field != nullptr ? bound->value_of(field) : 1);
        if (count < 1) refuse(field->place, "a section has at least 1 thread, not " + std::to_string(count));
        if (runs_threads(section) && (threads += count) > limits::threads) {
            refuse({&source, source.span_of(section.outline.heading)},
                   past_limit("the number of threads", limits::threads));
        }
    }
    if (threads == 0) {
        refuse({&source, source.line_span(source.line_count())},
               "the level has no thread; add a section such as `ONE:`, with its code on the lines below");
    }
    return counts;
}

emit::Request request_for(const LevelCode& code, const BoundLevel& bound, const Settings& settings) {
    const std::vector<std::string>& background = settings.headers.background;
    emit::Request request{.bits = settings.bits};
    for (const LevelSection& section : code.sections) {
        for (const csharp::MemberSyntax* method : section.methods) {
            if (!runs_threads(section)) {
                request.invariants = bound.member(method);
                continue;
            }
            request.starts.push_back({.name = std::string(method->name.substr(0, method->name.size() - 1)),
                                      .method = bound.member(method),
                                      .is_background = std::find(background.begin(), background.end(),
                                                                 section.outline.name) != background.end(),
                                      .is_finally = section.outline.kind == language::SectionKind::finally});
        }
    }
    return request;
}

}  // namespace

CompiledLevel compile_level(const SourceFile& file, const ProgramOverrides& overrides) {
    // Each thread has its own copy of its section, with its own `me`, so a first reading finds how many there are.
    LevelCode draft = read_level_code(file);
    CompiledLevel level;
    language::Warnings warnings;
    level.settings = level_settings(draft, overrides, warnings);
    const DefinedConstants constants =
        read_constants(overrides, std::array<const csharp::FileSyntax*, 1>{draft.file.get()});
    complete_declarations(draft, level.settings.headers.rules);

    LevelCode code = read_level_code(file, thread_counts(draft, constants));
    LevelProperties properties(code, overrides, warnings);
    complete_declarations(code, level.settings.headers.rules);
    respell_level(code);
    BoundLevel bound(code, constants);
    emit::Request request = request_for(code, bound, level.settings);
    for (const csharp::MemberSyntax* condition : properties.conditions())
        request.conditions.push_back(bound.member(condition));
    const std::shared_ptr<image::Image> image = bound.emit(std::move(request));
    properties.finish(*image, [&](const csharp::MemberSyntax* constant) { return bound.value_of(constant); });
    level.image = image;
    for (const Diagnostic& warning : warnings.all()) level.warnings.push_back(warning_text(code.file->source, warning));
    return level;
}

}  // namespace interleave::compiler
