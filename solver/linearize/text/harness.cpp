#include "solver/linearize/text/harness.h"

#include <algorithm>
#include <utility>

#include "solver/linearize/text/tested_class.h"
#include "solver/linearize/text/values.h"
#include "src/language/wording.h"

namespace interleave::linearize {
namespace {

constexpr std::size_t most_operations = 500;
constexpr std::string_view harness_file = "(the calls of linearize)";
// What a line of the harness is there for, so that an error in it can be told in the user's terms.
constexpr std::string_view creation_mark = "/*new ";
constexpr std::string_view operation_mark = "case ";

std::string space_of(const csharp::Type* type) {
    const csharp::Definition* definition = type->definition;
    while (definition->outer != nullptr) definition = definition->outer;
    return definition->space;
}

std::string calls_class(const std::string& name, const TestedClass& tested, std::string_view option) {
    std::string cases;
    for (std::size_t index = 0; index < tested.operations.size(); ++index) {
        const Operation& operation = tested.operations[index];
        cases.append(operation_mark)
            .append(std::to_string(index) + ": { " + operation.statements + "return " + operation.results + "; }\n");
    }
    std::string text = "sealed class " + name + " : global::Linearizing.ICalls {\n";
    if (!tested.creation.empty()) {
        text.append(creation_mark).append(option).append("*/ readonly " + tested.type + " subject =\n");
        text += tested.creation + "\n;\npublic " + name +
                "() { if (subject is null) throw new global::System.NullReferenceException(); }\n";
    }
    return in_namespace(tested.space, text + "public string Make(int call) { switch (call) {\n" + cases +
                                          "default: return \"\"; } }\n" +
                                          "static string Name(object value, bool asksEquals = false) => "
                                          "global::Linearizing.Callers.Name(value, asksEquals);\n" +
                                          helpers_for(cases) + "}\n");
}

std::string harness_text(const Harness& harness, const Bounds& bounds) {
    std::string text;
    const auto maker_of = [&](const TestedClass& tested, const std::string& role, std::string_view option) {
        const std::string name = harness.scenario_class + "__" + role;
        text += calls_class(name, tested, option);
        return "() => new " + tested.space + (tested.space.empty() ? "" : ".") + name + "()";
    };
    const std::string subject = maker_of(harness.subject, "Subject", "--new");
    const std::string specification =
        harness.specification ? maker_of(*harness.specification, "Specification", "--spec-new") : subject;
    const std::string arguments = with_commas(
        {subject, specification, std::to_string(harness.subject.operations.size()), std::to_string(bounds.workers),
         std::to_string(bounds.set_up_calls), std::to_string(bounds.calls)});
    return text + "static class " + harness.scenario_class + " { static void Main() => Linearizing.Callers.Run(" +
           arguments + "); }\n";
}

void refuse_if_nothing_to_call(const Harness& harness, const Request& request) {
    const std::vector<Operation>& operations = harness.subject.operations;
    std::string reasons;
    for (const UncalledMember& each : harness.uncalled) {
        const std::string name = each.member.substr(0, each.member.find_first_of("(["));
        const bool has_overload = std::ranges::any_of(operations, [&](const Operation& operation) {
            return operation.member.substr(0, operation.member.find_first_of("([")) == name;
        });
        const bool is_wanted = (std::ranges::count(request.methods, name) > 0 && !has_overload) ||
                               std::ranges::count(request.methods, each.member) > 0;
        if (is_wanted) throw InputError("--methods: " + in_ticks(each.member) + " can't be called, as " + each.reason);
        reasons += "\n  " + in_ticks(each.member) + ": " + each.reason;
    }
    if (operations.empty())
        throw InputError(in_ticks(harness.subject.name) + " has no public method or property that can be called" +
                         reasons);
    if (operations.size() > most_operations)
        throw InputError(past_limit("the number of different calls", most_operations) + "; choose some with --methods");
}

bool needs_instance(const std::vector<Operation>& operations) {
    return !std::ranges::all_of(operations, &Operation::is_static);
}

std::vector<Operation> counterparts(const TestedClass& subject, std::vector<Operation> offered,
                                    const std::string& name) {
    std::vector<Operation> matched;
    for (const Operation& wanted : subject.operations) {
        const auto found = std::ranges::find(offered, wanted.label, &Operation::label);
        if (found == offered.end()) {
            throw InputError("--spec: " + in_ticks(name) + " can't make the call " + in_ticks(wanted.label) +
                             "; add it there, or leave it out with --methods");
        }
        matched.push_back(*found);
        // Overloads whose calls look alike are paired in order, and the last serves for the rest.
        if (std::ranges::count(offered, wanted.label, &Operation::label) > 1) offered.erase(found);
    }
    return matched;
}

Harness uncompiled_harness(const Request& request, bool words_tear) {
    Declarations declarations(request.files);
    csharp::Symbols& symbols = declarations.symbols();
    const auto parsed = [&](const std::string& option, const std::optional<std::string>& text) {
        return text ? declarations.expression(option, *text) : nullptr;
    };
    const csharp::Node* creation = parsed("--new", request.creation);
    const csharp::Type* type = declarations.type_named("--class", request.class_name, creation);
    // Another class may share its empty arrays in another way, and the library's give only copies.
    const CallStyle style{words_tear, !request.specification && !type->definition->is_library};
    Operations operations = operations_of(symbols, type, request.methods, style);
    Harness harness{.subject = {name_of(type), spelled(type), space_of(type), request.creation.value_or(""),
                                std::move(operations.callable)},
                    .uncalled = std::move(operations.uncalled),
                    .scenario_class = declarations.unused_name("Scenario")};
    refuse_if_nothing_to_call(harness, request);
    if (creation == nullptr && needs_instance(harness.subject.operations))
        harness.subject.creation = default_creation(symbols, type, "--new");
    if (!request.specification) return harness;

    const csharp::Node* other_creation = parsed("--spec-new", request.specification_creation);
    const csharp::Type* other = declarations.type_named("--spec", *request.specification, other_creation);
    // It takes the subject's type arguments, unless it names its own.
    if (other_creation == nullptr && request.specification->find('<') == std::string::npos &&
        other->arguments.size() == type->arguments.size())
        other = symbols.instance(other->definition, type->arguments);
    TestedClass& specification = harness.specification.emplace(
        TestedClass{name_of(other), spelled(other), space_of(other), request.specification_creation.value_or(""),
                    counterparts(harness.subject, every_operation_of(symbols, other, style), name_of(other))});
    if (other_creation == nullptr && needs_instance(specification.operations))
        specification.creation = default_creation(symbols, other, "--spec-new", creation);
    return harness;
}

void leave_out(Harness& harness, const std::string& member, const std::string& reason) {
    std::vector<Operation>& operations = harness.subject.operations;
    for (std::size_t index = operations.size(); index-- > 0;) {
        if (operations[index].member != member) continue;
        operations.erase(operations.begin() + static_cast<std::ptrdiff_t>(index));
        if (!harness.specification) continue;
        std::vector<Operation>& others = harness.specification->operations;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
    }
    harness.uncalled.push_back({member, reason});
}

// Leaves out the members whose calls don't compile. Throws if an error is the user's.
void answer_errors(const compiler::CompileErrors& errors, const Source& text, Harness& harness) {
    std::vector<compiler::CompileErrors::Error> users;
    std::vector<UncalledMember> uncallable;
    for (const auto& [file, error] : errors.errors()) {
        const int line = error.position().line;
        if (file != harness_file) {
            users.push_back({file, error});
        } else if (text.trimmed_line(line).starts_with(operation_mark)) {
            const std::string member =
                harness.subject
                    .operations[std::stoul(std::string(text.trimmed_line(line).substr(operation_mark.size())))]
                    .member;
            if (std::ranges::count(uncallable, member, &UncalledMember::member) == 0)
                uncallable.push_back({member, error.cause()});
        } else if (line > 1 && text.trimmed_line(line - 1).starts_with(creation_mark)) {
            const std::string_view mark = text.trimmed_line(line - 1).substr(creation_mark.size());
            const Span whole = text.line_span(line);
            const Source option(std::string(mark.substr(0, mark.find('*'))), text.slice(whole));
            const Span span{error.span().begin - whole.begin, std::min(error.span().end, whole.end) - whole.begin};
            users.push_back({option.name(), InputError(option, span, error.cause())});
        }
    }
    if (!users.empty()) throw compiler::CompileErrors(std::move(users));
    if (uncallable.empty())
        throw InputError(in_ticks(harness.subject.name) + " can't be called from outside: " + errors.cause());
    for (const UncalledMember& each : uncallable) leave_out(harness, each.member, each.reason);
}

Harness compiled_harness(const Request& request, bool words_tear) {
    Harness harness = uncompiled_harness(request, words_tear);
    compiler::ProgramOverrides& overrides = harness.options.overrides = request.overrides;
    overrides.goal = "failure,exception,unsafe-call,deadlock,stuck";
    overrides.memory = "sequential";
    overrides.allow = "none";
    overrides.timeouts = "any";
    harness.options.entry = harness.scenario_class + ".Main";
    std::vector<compiler::SourceFile> files = request.files;
    files.push_back({std::string(harness_file), ""});
    while (true) {
        files.back().bytes = harness_text(harness, request.bounds);
        try {
            harness.compiled = compiler::compile(files, harness.options);
            return harness;
        } catch (const compiler::CompileErrors& errors) {
            answer_errors(errors, Source(files.back().name, files.back().bytes, files.back().bytes.size()), harness);
        }
        refuse_if_nothing_to_call(harness, request);
    }
}

}  // namespace

// Only the compiler reads the header `Bits`.
Harness harness_for(const Request& request) {
    Harness harness = compiled_harness(request, false);
    if (harness.compiled.settings.bits == 32) return compiled_harness(request, true);
    return harness;
}

std::string in_namespace(const std::string& space, const std::string& text) {
    return space.empty() ? text : "namespace " + space + "\n{\n" + text + "}\n";
}

}  // namespace interleave::linearize
