// The C# that levels leave out, and what to write instead.
#include "src/language/left_out.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "src/language/wording.h"

namespace interleave {
namespace {

struct Omission {
    std::string_view words;  // separated by spaces
    std::string_view instead;
};

constexpr auto omitted_keywords = std::to_array<Omission>({
    {"class interface", "use a `struct` for data, and put variables and methods in `GLOBAL:`"},
    {"namespace using", "remove it: every built-in is known without it, and `try`/`finally` cleans up"},
    {"goto", "use a loop with `break` or `continue`"},
    {"catch", "an exception ends the program, so test for the condition first; `try`/`finally` works"},
    {"foreach", "write `for (int i = 0; i < a.Length; i++)`"},
    {"string char", "use an `enum` or an `int`; text in quotes goes only in a print or a message"},
    {"float decimal", "use `double`"},
    {"short ushort sbyte uint", "use `int` or `byte`"},
    {"ulong", "use `long`"},
    {"null", "use a `bool`, or a number such as -1, to mean \"nothing\"; objects always exist"},
    {"this base", "name variables directly, and declare `object mutex;` in `GLOBAL:` to lock on"},
    {"checked unchecked", "remove it: integers always wrap"},
    {"delegate event operator implicit explicit", "declare a method in `GLOBAL:` and call it by name"},
    {"internal protected sealed abstract virtual override extern", "remove it"},
    {"unsafe fixed stackalloc", "use an array and indexes into it"},
    {"is as typeof sizeof", "types are fixed, so compare with `==` and convert with a cast"},
    {"in params", "pass a value, a `ref` or an array"},
});

constexpr auto omitted_names = std::to_array<Omission>({
    {"async Task ThreadPool Parallel ThreadStart", "each thread is a section, such as `WORKER:` or `WORKER[3]:`"},
    {"yield IEnumerable Enumerable", "use a `for` loop over an array"},
    {"record Tuple", "use a `struct`"},
    {"dynamic", "name the type"},
    {"nameof String", "write text in quotes, in a print or a message"},
    {"System", "write the name alone, as in `Monitor.Enter(o)`"},
    {"List LinkedList Dictionary HashSet ConcurrentDictionary Array", "use an array, a `Queue<T>` or a `Stack<T>`"},
    {"BlockingCollection Channel ConcurrentBag ConcurrentStack", "use a `ConcurrentQueue<T>` and a `SemaphoreSlim`"},
    {"Mutex SpinLock Lock", "declare an `object` and use `lock` or `Monitor`"},
    {"Semaphore", "use `SemaphoreSlim`"},
    {"ManualResetEvent EventWaitHandle", "use `ManualResetEventSlim`"},
    {"ReaderWriterLock", "use `ReaderWriterLockSlim`"},
    {"SpinWait", "write a `while` loop, or `await (condition);`"},
    {"TimeSpan DateTime Stopwatch", "there is no clock: give a timed wait an `int`, or `Timeout.Infinite`"},
    {"CancellationToken CancellationTokenSource", "use a shared `volatile bool`"},
    {"Action Func Lazy", "declare a method in `GLOBAL:` and call it by name"},
    {"ThreadLocal", "declare a local in the thread's section"},
    {"Int32 Int64 Boolean Byte Double Object", "write `int`, `long`, `bool`, `byte`, `double` or `object`"},
});

constexpr auto omitted_at_top = std::to_array<Omission>({
    {"using namespace class public internal static",
     "a level has no `using`, `class` or `Main`; put shared variables and methods under `GLOBAL:`, and each "
     "thread's statements under a name such as `WORKER:`"},
});

constexpr auto spelt_otherwise = std::to_array<Omission>({
    {"assert Assert", "did you mean `Debug.Assert`?"},
    {"Thread.CurrentThread", "in a section such as `WORKER[2]:`, `me` is the thread's index"},
    {"Thread.SpinWait", "write `Thread.Yield()`"},
    {"Thread.VolatileRead Thread.VolatileWrite", "write `Volatile.Read` or `Volatile.Write`"},
    {"Interlocked.MemoryBarrier", "write `Thread.MemoryBarrier()`"},
    {"Random.Shared", "call `Random.Next(a, b)`"},
    {"Queue.TryDequeue Queue.TryPeek Stack.TryPop Stack.TryPeek", "test `Count` first"},
    {"Queue.Any Stack.Any ConcurrentQueue.Any ConcurrentQueue.IsEmpty", "compare `Count` with 0"},
});

template <typename Key>
struct Described {
    Key key;
    std::string_view what;
    std::string_view instead;
};

constexpr auto omitted_constructs = std::to_array<Described<Construct>>({
    {Construct::generic_method, "a generic method", "write one method for each type"},
    {Construct::enum_size, "an enum of another size", "remove the type"},
    {Construct::constructor, "a constructor", "`new P(a, b)` already fills every field in order"},
    {Construct::struct_method, "a method in a struct", "declare it outside, with a `ref` parameter"},
    {Construct::optional_parameter, "an optional parameter", "pass the value in each call"},
    {Construct::switch_expression, "a `switch` expression", "use a `switch` statement or `?:`"},
    {Construct::lambda, "a lambda", "declare a method in `GLOBAL:`, and write each thread as a section"},
    {Construct::several_dimensions, "an array of several dimensions",
     "use one array, indexed by `row * WIDTH + column`"},
    {Construct::null_conditional, "`?.`", "nothing is ever null, so write `.`"},
    {Construct::brackets, "`[...]` as a list or an attribute", "list an array's items in braces"},
    {Construct::tuple, "a tuple", "use a `struct`, or one statement for each variable"},
    {Construct::format, "a format in a hole", "write the value alone, as in `{x}`"},
    {Construct::named_argument, "a named argument", "give the values in order"},
    {Construct::nullable_type, "a nullable type", "add a `bool` that says whether there is a value"},
    {Construct::awaiting_a_task, "awaiting a task", "`await (condition);` waits for a condition"},
    {Construct::property, "a property", "use a variable or a method"},
    {Construct::pattern, "a pattern", "give each value a `case`, or use `if`"},
    {Construct::narrow_real, "a `float` or `decimal`", "remove the letter, to get a `double`"},
    {Construct::unsigned_number, "an unsigned number", "use an `int`, or a `long` such as `1L`"},
});

constexpr auto omitted_types = std::to_array<Described<std::string_view>>({
    {"Thread", "a `Thread` object", "each thread is a section"},
    {"Random", "a `Random` object", "call `Random.Next(a, b)`"},
});

constexpr auto omitted_symbols = std::to_array<Described<std::string_view>>({
    {"'", "a character in single quotes", "use an `int` or an `enum`"},
    {"#", "a `#` directive", "use a `const` and `if`; a comment starts with `//`"},
    {"@", "`@`", "write plain names, and text in plain quotes"},
    {"??", "`??`", "nothing is ever null, so use `?:`"},
    {"->", "`->`", "reach a field with `.`"},
});

using CallShape = std::pair<std::string_view, int>;
constexpr auto omitted_overloads = std::to_array<Described<CallShape>>({
    {{"Monitor.Enter", 2}, "`lockTaken`", "nothing interrupts `Monitor.Enter(o)`, so call it before the `try`"},
    {{"Monitor.TryEnter", 3}, "`lockTaken`", "use the result of `Monitor.TryEnter(o, milliseconds)`"},
});

std::string omission_text(std::string_view what, std::string_view instead) {
    return std::string(what) + " is left out of the level language; " + std::string(instead);
}

template <typename Key, std::size_t size>
std::optional<std::string> cause_in(const std::array<Described<Key>, size>& rows, const Key& key) {
    const auto found = std::ranges::find(rows, key, &Described<Key>::key);
    if (found == rows.end()) return std::nullopt;
    return omission_text(found->what, found->instead);
}

using AdviceByWord = std::unordered_map<std::string_view, std::string_view>;

template <std::size_t size>
AdviceByWord by_word(const std::array<Omission, size>& omissions) {
    AdviceByWord advice;
    for (auto [words, instead] : omissions) {
        for (std::size_t space = 0; space != std::string_view::npos; words.remove_prefix(space + 1)) {
            space = words.find(' ');
            advice.emplace(words.substr(0, space), instead);
        }
    }
    return advice;
}

const AdviceByWord& keyword_advice() {
    static const AdviceByWord advice = by_word(omitted_keywords);
    return advice;
}

}  // namespace

bool is_left_out_keyword(std::string_view word) {
    return keyword_advice().contains(word);
}

std::optional<std::string> left_out_cause(std::string_view word) {
    static const AdviceByWord name_advice = by_word(omitted_names);
    const AdviceByWord& advice = is_left_out_keyword(word) ? keyword_advice() : name_advice;
    const auto found = advice.find(word);
    if (found == advice.end()) return std::nullopt;
    return omission_text("C#'s " + in_ticks(word), found->second);
}

std::string left_out(Construct construct) {
    return cause_in(omitted_constructs, construct).value();
}

std::optional<std::string> left_out_as_type(std::string_view name) {
    return cause_in(omitted_types, name);
}

std::optional<std::string> left_out_symbol(std::string_view symbol) {
    return cause_in(omitted_symbols, symbol);
}

std::optional<std::string> left_out_overload(std::string_view call, int arguments) {
    return cause_in(omitted_overloads, {call, arguments});
}

std::optional<std::string> left_out_at_top(std::string_view line) {
    static const AdviceByWord advice = by_word(omitted_at_top);
    const auto found = advice.find(line.substr(0, line.find(' ')));
    if (found == advice.end()) return std::nullopt;
    return std::string(found->second);
}

std::optional<std::string_view> instead_of(std::string_view name) {
    static const AdviceByWord advice = by_word(spelt_otherwise);
    const auto found = advice.find(name);
    if (found == advice.end()) return std::nullopt;
    return found->second;
}

}  // namespace interleave
