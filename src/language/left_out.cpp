// The C# that levels leave out, and what to write instead.
#include "src/language/left_out.h"

#include <array>
#include <unordered_map>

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

constexpr auto omitted_members = std::to_array<Omission>({
    {"Thread.CurrentThread", "in a section such as `WORKER[2]:`, `me` is the thread's index"},
    {"Thread.SpinWait", "write `Thread.Yield()`"},
    {"Thread.VolatileRead Thread.VolatileWrite", "write `Volatile.Read` or `Volatile.Write`"},
    {"Interlocked.MemoryBarrier", "write `Thread.MemoryBarrier()`"},
    {"Random.Shared", "call `Random.Next(a, b)`"},
    {"Queue.TryDequeue Queue.TryPeek Stack.TryPop Stack.TryPeek", "test `Count` first"},
    {"Queue.Any Stack.Any ConcurrentQueue.Any ConcurrentQueue.IsEmpty", "compare `Count` with 0"},
});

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
    return left_out("C#'s " + in_ticks(word), found->second);
}

std::optional<std::string_view> instead_of_member(std::string_view owner, std::string_view member) {
    static const AdviceByWord advice = by_word(omitted_members);
    const auto found = advice.find(std::string(owner).append(".").append(member));
    if (found == advice.end()) return std::nullopt;
    return found->second;
}

std::string left_out(std::string_view what, std::string_view instead) {
    return std::string(what) + " is left out of the level language; " + std::string(instead);
}

}  // namespace interleave
