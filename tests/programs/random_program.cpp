#include "tests/programs/random_program.h"

#include <array>
#include <random>
#include <span>
#include <string_view>
#include <vector>

namespace interleave::program {
namespace {

constexpr std::string_view declarations = R"(using System.Collections.Concurrent;
using System.Diagnostics;
using System.Threading.Channels;
class Node { public int Value; public Node Next; public readonly int Id; public Node(int id) { Id = id; } }
static class Late { public static int Value; static Late() { Value = Program.x + 1; } }
class Program
{
    public static int x, y;
    static volatile int v, w;
    static int n;
    static Node head = new Node(0);
    static readonly int[] cells = new int[2];
    static readonly object a = new object(), b = new object();
    static readonly ManualResetEventSlim ready = new ManualResetEventSlim();
    static readonly SemaphoreSlim permits = new SemaphoreSlim(1);
    static readonly List<int> list = new List<int>();
    static readonly ConcurrentQueue<Node> queue = new ConcurrentQueue<Node>();
    static readonly TaskCompletionSource<int> source = new TaskCompletionSource<int>();
    static readonly Channel<int> channel = Channel.CreateBounded<int>(1);
    static async Task<int> Later(int k) { await Task.Yield(); return Interlocked.Add(ref n, k); }
    static async Task<int> Relay() { int got = await source.Task; x = got; return got; }
    static async Task<int> Nested(int k) => await Later(k) + x;
)";

// `#` stands for 1 or 2, and `@` for another statement. `r` is the thread's own result.
const std::vector<std::vector<std::string_view>> themes{
    {"x = #;", "y = #;", "r += x;", "r += y;", "x++;", "if (x == #) { @ }"},
    {"v = #;", "w = #;", "r += v;", "r += w;", "if (v == #) { @ }", "Thread.MemoryBarrier();"},
    {"x = #; v = 1;", "if (v == 1) r += x;", "y = x;", "r += y;"},
    {"r += Interlocked.Increment(ref n);", "if (Interlocked.CompareExchange(ref n, #, 0) == 0) { @ }",
     "r += Volatile.Read(ref n);", "r += Interlocked.Exchange(ref n, #);", "n = 0;"},
    {"lock (a) { @ }", "lock (b) { @ }", "lock (a) { x++; }", "lock (a) { r += x; }",
     "if (Monitor.TryEnter(a)) { @ Monitor.Exit(a); }"},
    {"lock (a) { while (y == 0) Monitor.Wait(a); }", "lock (a) { y = 1; Monitor.Pulse(a); }",
     "lock (a) { y = 1; Monitor.PulseAll(a); }", "lock (a) { if (Monitor.Wait(a, 5)) r++; }"},
    {"head = new Node(#) { Next = head };", "r += head.Id;", "head.Value = #;", "r += head.Value;",
     "r += head.Next?.Value ?? 2;", "{ var made = new Node(#); head = made; made.Value = 1; }", "head.Next = null;",
     "if (head.Next != null) r += head.Next.Id;", "lock (head) { @ }"},
    {"cells[# - 1] = #;", "r += cells[# - 1];", "cells[r % 2]++;"},
    {"ready.Set();", "ready.Wait();", "if (ready.IsSet) { @ }", "if (ready.Wait(5)) { @ }", "x = #; ready.Set();",
     "ready.Reset();"},
    {"permits.Wait(); @ permits.Release();", "if (permits.Wait(0)) { @ }", "permits.Release();",
     "r += permits.CurrentCount;"},
    {"list.Add(#);", "r += list.Count;", "lock (b) list.Add(#);", "lock (b) foreach (int item in list) r += item;"},
    {"queue.Enqueue(new Node(#));", "{ if (queue.TryDequeue(out var taken)) r += taken.Id + taken.Value; }",
     "{ var sent = new Node(#); queue.Enqueue(sent); sent.Value = 1; }", "r += queue.Count;"},
    {"while (x == 0) { }", "while (v == 0) { }", "x = #;", "v = #;", "x = 1; v = 1;"},
    {"source.TrySetResult(#);", "r += source.Task.Result;", "if (source.Task.IsCompleted) { @ }",
     "source.Task.ContinueWith(done => { y = done.Result; });", "Task.Run(() => { x = #; }).Wait();"},
    {"r += Late.Value;", "x = #;", "Console.WriteLine(r);", "if (Random.Shared.Next(2) == 0) { @ }",
     "new Thread(() => { y = #; }).Start();", "r += y;"},
};

// Statements that may await, so they stand only at the top of an async worker.
const std::vector<std::vector<std::string_view>> async_themes{
    {"await Task.Yield();", "r += await Later(#);", "r += await Nested(#);", "await Task.Run(() => { @ });",
     "{ var pending = Later(#); @ r += await pending; }", "{ var pending = Later(#); if (pending.IsCompleted) r++; }"},
    {"source.TrySetResult(#);", "source.TrySetResult(#); @", "r += await source.Task;", "r += await Relay();",
     "if (await Task.WhenAny(source.Task, Later(#)) == source.Task) r++;", "_ = Relay();"},
    {"await permits.WaitAsync(); @ permits.Release();", "await Task.Delay(5);", "r += permits.CurrentCount;",
     "await channel.Writer.WriteAsync(#);", "r += await channel.Reader.ReadAsync();", "channel.Writer.TryWrite(#);"},
};

class ProgramWriter {
public:
    explicit ProgramWriter(std::uint32_t seed) : random_(seed) {
        for (unsigned count = 1 + below(2); count > 0; --count) {
            const auto& theme = themes[below(themes.size())];
            statements_.insert(statements_.end(), theme.begin(), theme.end());
        }
        if (below(3) == 0) awaits_ = async_themes[below(async_themes.size())];
    }

    std::string program() {
        constexpr std::array headers{"",
                                     "",
                                     "",
                                     "//! Memory: sequential\n",
                                     "//! Memory: relaxed\n",
                                     "//! Memory: tso\n",
                                     "//! Goal: data-race\n"};
        std::string text = headers[below(headers.size())] + std::string(declarations);
        const unsigned workers = below(4) == 0 && awaits_.empty() ? 3 : 2;
        const bool has_joins = below(4) != 0;
        std::string main;
        std::string joins;
        std::string results;
        for (unsigned worker = 0; worker < workers; ++worker) {
            const std::string id = std::to_string(worker);
            text += worker_method(id, awaits_.empty() ? 5 - workers : 2, has_joins);
            add_start(id, worker + 1 == workers, main, joins);
            results += (worker == 0 ? "r" : " * 10 + r") + id;
        }
        if (!has_joins) return text + "    static void Main()\n    {\n" + main + "    }\n}\n";
        const unsigned tens = below(3);
        const std::string unwanted = std::to_string((tens * 10) + below(3));
        return text + "    static void Main()\n    {\n" + main + joins + "        int all = " + results +
               ";\n        Console.WriteLine(all);\n        Debug.Assert(all != " + unwanted + ");\n    }\n}\n";
    }

private:
    unsigned below(std::size_t count) { return static_cast<unsigned>(random_() % count); }

    // One that nobody joins judges its result itself.
    std::string worker_method(const std::string& id, unsigned most_statements, bool is_joined) {
        std::string text = "    static int r" + id + ";\n    static " + (awaits_.empty() ? "void" : "async Task") +
                           " Work" + id + "()\n    {\n        int r = 0;\n";
        for (unsigned count = 1 + below(most_statements); count > 0; --count) {
            const bool may_await = !awaits_.empty() && below(4) != 0;
            text += "        " + (may_await ? filled(awaits_[below(awaits_.size())], 2) : statement(2)) + "\n";
        }
        if (is_joined) return text + "        r" + id + " = r;\n    }\n";
        return text + (below(2) == 0 ? "        Console.WriteLine(r);" : filled("        Debug.Assert(r != #);", 0)) +
               "\n    }\n";
    }

    void add_start(const std::string& id, bool is_last, std::string& main, std::string& joins) {
        const unsigned way = below(8);
        if (!awaits_.empty()) {
            main +=
                "        Task t" + id + (way < 4 ? " = Work" + id + "();\n" : " = Task.Run(() => Work" + id + "());\n");
            joins += "        t" + id + ".Wait();\n";
        } else if (is_last && way < 4) {
            main += "        Work" + id + "();\n";
        } else if (way == 4) {
            main += "        Task t" + id + " = Task.Run(() => Work" + id + "());\n";
            joins += "        t" + id + ".Wait();\n";
        } else {
            main += "        var t" + id + " = new Thread(Work" + id + ")" +
                    (way == 5 ? " { IsBackground = true }" : "") + ";\n        t" + id + ".Start();\n";
            if (way != 5) joins += "        t" + id + ".Join();\n";
        }
    }

    std::string statement(int depth) {
        return depth == 0 ? "r++;" : filled(statements_[below(statements_.size())], depth);
    }

    std::string filled(std::string_view pattern, int depth) {
        std::string text;
        for (const char each : pattern) {
            if (each == '#') {
                text += std::to_string(1 + below(2));
            } else {
                text += each == '@' ? statement(depth - 1) : std::string(1, each);
            }
        }
        return text;
    }

    std::mt19937 random_;
    std::vector<std::string_view> statements_;
    std::vector<std::string_view> awaits_;  // empty unless the workers are async
};

}  // namespace

std::string random_program(std::uint32_t seed) {
    return ProgramWriter(seed).program();
}

}  // namespace interleave::program
