#include "solver/linearize/text/scenario.h"

#include <algorithm>

#include "solver/linearize/text/results.h"
#include "solver/linearize/text/values.h"
#include "src/language/utf16.h"

namespace interleave::linearize {
namespace {

constexpr std::string_view running_calls = R"(
    static System.Threading.Thread Start(string name, System.Threading.ThreadStart calls)
    {
        var thread = new System.Threading.Thread(calls) { Name = name, IsBackground = true };
        thread.Start();
        return thread;
    }

    static string Outcome(System.Func<string> call)
    {
        try { return ("returns " + call()).TrimEnd(); }
        catch (System.Exception error) { return "throws " + error.GetType().Name; }
    }
)";

constexpr std::string_view judging = R"(
        bool isRight = false, isOver = false;
        foreach (string[] order in Orders())
        {
            isRight = isRight || Explains(order, history, false);
            isOver = isOver || Explains(order, history, true);
        }
        System.Diagnostics.Trace.Assert(isRight, "No order of the calls, one at a time, gives these results.");
        return isOver;
    }

    // The order has each outcome, and puts no call before one that had returned when it began.
    // If the run is to be over, each other call of the order has begun, and blocks.
    static bool Explains(string[] order, string[] history, bool mustBeOver)
    {
)";

constexpr std::string_view explaining = R"(        int latestStart = 0, unexplained = 0;
        foreach (string note in history)
            if (!note.EndsWith(" begins", System.StringComparison.Ordinal)) unexplained++;
        foreach (string expected in order)
        {
            int start = System.Array.IndexOf(history, expected.Split(' ')[0] + " begins");
            int end = FIND;
            bool blocks = start >= 0 && expected.EndsWith(" blocks", System.StringComparison.Ordinal);
            latestStart = System.Math.Max(latestStart, start >= 0 ? start : history.Length);
            if (end >= 0 ? end < latestStart : mustBeOver && !blocks) return false;
            if (end >= 0) unexplained--;
        }
        return unexplained == 0;
    }
)";

constexpr std::string_view naming_objects = R"(
    static readonly System.Collections.Generic.List<object> Named = new();

    static string Name(object value, bool asksEquals = false)
    {
        lock (Named)
        {
            int index = Named.FindIndex(other => other == value || (asksEquals && value.Equals(other)));
            if (index < 0) Named.Add(value);
            return "object#" + (index < 0 ? Named.Count : index + 1);
        }
    }

    // An order may number the objects differently, but must pair them off with those of the run.
    static bool IsSame(string expected, string actual, System.Collections.Generic.Dictionary<string, string> pairs)
    {
        string[] left = expected.Split('#'), right = actual.Split('#');
        if (left.Length != right.Length || left[0] != right[0]) return false;
        for (int i = 1; i < left.Length; i++)
        {
            char[] digits = "0123456789".ToCharArray();
            string rest = left[i].TrimStart(digits);
            if (rest != right[i].TrimStart(digits)) return false;
            string one = left[i][..^rest.Length], other = right[i][..^rest.Length];
            if (pairs.TryGetValue(one, out string? known) ? known != other : pairs.ContainsValue(other)) return false;
            pairs[one] = other;
        }
        return true;
    }
)";

std::string string_literal(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string literal = "\"";
    for (const char16_t unit : utf16_of(text)) {
        if (unit == '"' || unit == '\\') literal += '\\';
        if (unit >= ' ' && unit <= '~') {
            literal += static_cast<char>(unit);
            continue;
        }
        literal += "\\u";
        for (int shift = 12; shift >= 0; shift -= 4) literal += hex[unit >> shift & 15];
    }
    return literal + '"';
}

// `note` is how a line starts that adds to the history.
std::string calls_text(const Harness& harness, const History& history, int thread, const std::string& note) {
    std::string text;
    for (const MadeCall* call : history.calls_of(thread)) {
        const Operation& operation = harness.subject.operations[call->operation];
        const std::string body = operation.statements.empty()
                                     ? operation.results
                                     : "{ " + operation.statements + "return " + operation.results + "; }";
        text.append(note).append("(\"" + call->name + " begins\");\n");
        text.append(note).append("(\"" + call->name + " \" + Outcome(() => ").append(body).append("));\n");
    }
    return text;
}

// A worker that may rightly block can't be joined, so then the main thread watches the history.
std::string main_text(const Harness& harness, const History& history, const std::vector<Order>& orders,
                      const std::string& note) {
    const TestedClass& subject = harness.subject;
    const bool may_block = std::ranges::any_of(
        orders, [](const Order& order) { return std::ranges::count(order, "blocks", &SerialCall::outcome) > 0; });
    const bool may_not_end = history.wrong == Wrong::results &&
                             std::ranges::any_of(history.calls, [](const MadeCall& call) { return !call.returned; });
    const bool joins = !may_block && !may_not_end;
    std::string text = "    static void Main()\n    {\n";
    if (!subject.creation.empty()) text += "        " + subject.type + " subject = " + subject.creation + ";\n";
    text += calls_text(harness, history, 0, "        " + note);
    std::string ending;
    for (int worker = 1; worker <= history.workers; ++worker) {
        const std::string variable = "worker" + letter_of(worker);
        text += "        " + (joins ? "var " + variable + " = " : "") + "Start(\"" + letter_of(worker) +
                "\", () =>\n        {\n" + calls_text(harness, history, worker, "            " + note) +
                "        });\n";
        ending += "        " + variable + ".Join();\n";
    }
    return text +
           (joins ? ending + "        Judge(History.ToArray());\n"
                  : "        while (!Judge(History.ToArray())) System.Threading.Thread.Sleep(1);\n") +
           "    }\n";
}

std::string orders_text(const History& history, const std::vector<Order>& orders) {
    std::string text =
        "\n    // All that the calls can do when they are made one at a time.\n    static string[][] Orders() =>\n    "
        "[\n";
    for (const Order& order : orders) {
        std::vector<std::string> notes;
        for (const SerialCall& each : order)
            notes.push_back(string_literal(history.calls[each.call].name + " " + each.outcome));
        text += "        [" + with_commas(notes) + "],\n";
    }
    return text + "    ];\n";
}

}  // namespace

std::string scenario_text(const Harness& harness, const History& history, const std::vector<Order>& orders,
                          Telling telling) {
    const bool reports = telling == Telling::reports_events;
    const std::string main = main_text(harness, history, orders, reports ? "Note" : "History.Enqueue");
    const bool has_objects = names_objects(main);
    std::string text =
        "static class " + harness.scenario_class + "\n{\n" +
        "    static readonly System.Collections.Concurrent.ConcurrentQueue<string> History = new();\n\n" + main +
        orders_text(history, orders);
    text += running_calls;
    if (reports)
        text += "static void Note(string note) { History.Enqueue(note); global::Linearizing.Callers.Tell(note); }";
    text +=
        "\n    // Fails if the history is wrong, and says whether a run may end with it.\n    static bool "
        "Judge(string[] history)\n    {";
    if (reports) text += " if (history.Length < " + std::to_string(events_of(history).size()) + ") return false;";
    text += judging;
    if (has_objects) text += "        var pairs = new System.Collections.Generic.Dictionary<string, string>();\n";
    const std::string_view hole = "FIND";
    text += explaining;
    text.replace(text.rfind(hole), hole.size(),
                 has_objects ? "System.Array.FindIndex(history, note => IsSame(expected, note, pairs))"
                             : "System.Array.IndexOf(history, expected)");
    if (has_objects) text += naming_objects;
    return in_namespace(harness.subject.space, text + helpers_for(main) + "}\n");
}

}  // namespace interleave::linearize
