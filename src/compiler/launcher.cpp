// Makes the method that the first thread runs. It writes C#, with holes for the names and the syntax that are the
// user's.
#include "src/compiler/launcher.h"

#include <algorithm>
#include <map>

#include "src/compiler/errors.h"
#include "src/csharp/parse.h"
#include "src/language/wording.h"

namespace interleave::compiler {
namespace {

using csharp::Member;
using csharp::Node;

class LauncherText {
public:
    LauncherText(csharp::Symbols& symbols, const EntryPoint& entry) : symbols_(symbols), entry_(entry) {}

    std::string body() {
        const bool has_instance =
            entry_.is_test ? (entry_.type->modifiers & csharp::static_modifier) == 0 : !entry_.method->is_static();
        std::string text = entry_.is_test ? test_call() : call(entry_.method, plain_arguments(entry_.method)) + ";";
        if (entry_.is_test) {
            text = around(text, {"SetUp", "TestInitialize"}, {"TearDown", "TestCleanup"});
            text = around(text, {"OneTimeSetUp"}, {"OneTimeTearDown"});
        }
        if (has_instance) text = with_instance(hole(entry_.type->name), entry_.type->self, "__instance", text);
        return entry_.is_test ? around(text, {"ClassInitialize"}, {"ClassCleanup"}) : text;
    }

    void fill(Node& node) const {
        node.place = entry_.method->place;
        if (const auto name = names_.find(node.text); name != names_.end()) {
            node.text = name->second;
        } else if (const auto syntax = nodes_.find(node.text); syntax != nodes_.end()) {
            node = *syntax->second;
        }
    }

private:
    std::string hole(std::string_view name) {
        return names_.emplace("__name" + std::to_string(names_.size()), name).first->first;
    }

    std::string hole(const Node* syntax) {
        return nodes_.emplace("__syntax" + std::to_string(nodes_.size()), syntax).first->first;
    }

    static std::string awaited(const std::string& task) { return task + ".GetAwaiter().GetResult()"; }

    std::string plain_arguments(const Member* method) {
        const std::vector<csharp::Parameter>& parameters = symbols_.signature(method).parameters;
        if (parameters.empty()) return "";
        return parameters[0].type->kind == csharp::TypeKind::array ? "new string[0]" : "null";
    }

    std::string call(const Member* method, const std::string& arguments) {
        const csharp::Type* result = symbols_.signature(method).type;
        if (result->kind == csharp::TypeKind::void_type && method->has(csharp::async_modifier)) {
            refuse(method->place, "nothing can wait for an `async void` method to end; make it `async Task`");
        }
        const std::string text =
            (method->is_static() ? "" : "__instance.") + hole(method->name) + "(" + arguments + ")";
        const bool is_task = result->definition != nullptr && result->definition->space == "System.Threading.Tasks";
        return is_task ? awaited(text) : text;
    }

    std::string test_call() {
        std::string arguments;
        if (entry_.row != nullptr) {
            for (const Node* argument : arguments_of(*entry_.row))
                arguments += (arguments.empty() ? "" : ", ") + hole(argument);
        } else if (!symbols_.signature(entry_.method).parameters.empty()) {
            refuse(entry_.method->place,
                   "a test's arguments must come from `[InlineData]`, `[TestCase]` or `[DataRow]`; other sources of "
                   "them are not supported");
        }
        const std::string text = call(entry_.method, arguments);
        if (const Node* expected = entry_.row != nullptr ? property_of(*entry_.row, "ExpectedResult") : nullptr) {
            return "global::NUnit.Framework.Assert.That(" + text + ", global::NUnit.Framework.Is.EqualTo(" +
                   hole(expected) + "));";
        }
        const csharp::Attribute* throws = entry_.method->attribute("ExpectedException");
        if (throws == nullptr || arguments_of(*throws).empty()) return text + ";";
        return "try { " + text + "; } catch (global::System.Exception __e) when (__e.GetType() == " +
               hole(arguments_of(*throws).front()) +
               ") { return; } global::Microsoft.VisualStudio.TestTools.UnitTesting.Assert.Fail(\"The test did not "
               "throw "
               "the expected exception.\");";
    }

    static std::string guarded(const std::string& inside, const std::string& after) {
        return after.empty() ? inside : "try { " + inside + " } finally { " + after + " }";
    }

    std::string around(const std::string& inside, std::initializer_list<std::string_view> first,
                       std::initializer_list<std::string_view> last) {
        std::string before;
        std::string after;
        for (const Member* method : methods_marked(symbols_, entry_.type, first)) {
            before += call(method, plain_arguments(method)) + ";";
        }
        for (const Member* method : methods_marked(symbols_, entry_.type, last)) {
            after.insert(0, call(method, plain_arguments(method)) + ";");
        }
        return before + guarded(inside, after);
    }

    bool implements(const csharp::Type* type, std::string_view interface) {
        return std::ranges::any_of(symbols_.interfaces_of(type), [&](const csharp::Type* each) {
            return each->definition->is_library && each->definition->name == interface;
        });
    }

    std::span<const csharp::Parameter> constructor_parameters(const csharp::Type* type) {
        std::span<const csharp::Parameter> fewest;
        if (!entry_.is_test || type != entry_.type->self) return fewest;
        for (const Member* member : symbols_.members_named(type->definition, ".ctor")) {
            const std::vector<csharp::Parameter>& parameters = symbols_.signature(member).parameters;
            if (parameters.empty()) return {};
            if (fewest.empty() || parameters.size() < fewest.size()) fewest = parameters;
        }
        return fewest;
    }

    // A test class's constructor is given xUnit's output helper, and a new one of each fixture.
    std::string with_instance(const std::string& type_text, const csharp::Type* type, const std::string& variable,
                              std::string inside) {
        if (entry_.is_test && type->kind == csharp::TypeKind::named) inside = with_lifetime(type, variable, inside);
        const std::span<const csharp::Parameter> parameters = constructor_parameters(type);
        std::string arguments;
        for (std::size_t i = 0; i < parameters.size(); ++i)
            arguments += (i > 0 ? ", __fixture" : "__fixture") + std::to_string(i);
        inside = "var " + variable + " = new " + type_text + "(" + arguments + "); " + inside;
        for (std::size_t i = parameters.size(); i-- > 0;) {
            const Node* written = parameters[i].syntax->type;
            const std::string made =
                written->text == "ITestOutputHelper" ? "global::Xunit.Sdk.TestOutputHelper" : hole(written);
            inside = with_instance(made, parameters[i].type, "__fixture" + std::to_string(i), inside);
        }
        return inside;
    }

    std::string with_lifetime(const csharp::Type* type, const std::string& variable, std::string inside) {
        const auto as = [&](const std::string& interface) { return "((global::" + interface + ")" + variable + ")."; };
        if (implements(type, "IAsyncLifetime")) {
            inside = awaited(as("Xunit.IAsyncLifetime") + "InitializeAsync()") + ";" +
                     guarded(inside, awaited(as("Xunit.IAsyncLifetime") + "DisposeAsync()") + ";");
        } else if (implements(type, "IAsyncDisposable")) {
            inside = guarded(inside, awaited(as("System.IAsyncDisposable") + "DisposeAsync()") + ";");
        }
        return implements(type, "IDisposable") ? guarded(inside, as("System.IDisposable") + "Dispose();") : inside;
    }

    csharp::Symbols& symbols_;
    const EntryPoint& entry_;
    std::map<std::string, std::string_view, std::less<>> names_;
    std::map<std::string, const Node*, std::less<>> nodes_;
};

void refuse_shared_set_up(csharp::Symbols& symbols) {
    for (const csharp::Definition* type : symbols.definitions()) {
        if (type->has_attribute("SetUpFixture")) refuse(type->parts[0]->place, "`[SetUpFixture]` is not supported");
        for (const Member* method : methods_marked(symbols, type, {"AssemblyInitialize"})) {
            refuse(method->place, "`[AssemblyInitialize]` is not supported");
        }
    }
}

}  // namespace

Launcher make_launcher(csharp::Symbols& symbols, const EntryPoint& entry) {
    if (!entry.type->type_parameters.empty()) {
        refuse(entry.method->place, "an entry can't be in the generic type " + in_ticks(entry.type->name));
    }
    if (entry.is_test) refuse_shared_set_up(symbols);
    LauncherText text(symbols, entry);
    Launcher launcher{csharp::parse_file("the entry", "class C { static void Launch() { " + text.body() + " } }")};
    for (Node& node : launcher.syntax->nodes) text.fill(node);
    csharp::MemberSyntax& syntax = launcher.syntax->members.front();
    syntax.place = syntax.whole = entry.method->place;
    const bool is_inherited = entry.method->owner != entry.type;
    launcher.method = {
        .name = "<Launch>",
        .place = entry.method->place,
        .modifiers = csharp::static_modifier | csharp::private_modifier,
        .owner = entry.type,
        .syntax = &syntax,
        .surroundings = {is_inherited ? entry.type->parts[0]->space : entry.method->surroundings.space, entry.type},
        .is_generated = true};
    return launcher;
}

}  // namespace interleave::compiler
