// What the board shows of a C# program.
#include "tests/game/core/player.h"

namespace interleave::game {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* two_depositors = R"(//! Title: Two Deposits
//! Hint: It is two steps,
//!   not one.
//! Memory: sequential
using System.Diagnostics;

class Account
{
    public int Balance;

    public void Deposit(int amount)
    {
        Balance += amount;
    }
}

class Program
{
    static Account account;

    static void Work()
    {
        account.Deposit(5);
    }

    static void Main()
    {
        account = new();
        var helper = new Thread(Work);
        helper.Start();
        account.Deposit(7);
        helper.Join();
        Debug.Assert(account.Balance == 12);
    }
}
)";

std::vector<std::string> shown_code(const Json& thread) {
    std::vector<std::string> lines;
    for (const Json& line : thread["lines"]) lines.push_back(text_of(line["tokens"]));
    return lines;
}

// Plays Main until it has no step.
void run_main(Player& player) {
    while (!player.control(0, "advance")["options"].empty()) player.press(0, "advance");
}

TEST(ProgramScreen, AColumnComesWithItsThreadAndShowsItsMethodUnderItsCalls) {
    Player player;
    player.open_text(two_depositors);
    EXPECT_EQ(player.screen["level"]["title"], "Two Deposits");
    EXPECT_EQ(player.screen["level"]["hint"], "It is two steps, not one.");
    EXPECT_EQ(player.screen["level"]["is_program"], true);
    EXPECT_THAT(each(player.screen["threads"], "name"), ElementsAre("Main"));
    EXPECT_EQ(shown_code(player.thread(0)).front(), "    static void Main()");

    player.press(0, "advance");
    EXPECT_THAT(each(player.screen["threads"], "name"), ElementsAre("Main", "helper"));
    EXPECT_THAT(shown_code(player.thread(1)), Contains("        account.Deposit(5);"));
    player.press(1, "advance");
    EXPECT_THAT(each(player.thread(1)["stack"], "method"), ElementsAre("Program.Work", "Account.Deposit"));
    EXPECT_THAT(shown_code(player.thread(1)),
                ElementsAre("    public void Deposit(int amount)", "    {", "        Balance += amount;", "    }"));
    EXPECT_EQ(player.thread(1)["active_line"], 13);
    EXPECT_THAT(values_of(player.thread(1)["locals"]), ElementsAre("this = Account#1", "amount = 5"));

    run_main(player);
    EXPECT_EQ(player.thread(0)["status"], "blocked");
    EXPECT_EQ(player.thread(0)["blocked"]["by"], Json::array({1}));
    player.press(1, "advance");
    EXPECT_EQ(player.thread(1)["status"], "ended");
    EXPECT_THAT(values_of(player.box("Account#1")["fields"]), ElementsAre("Balance = 12"));
    EXPECT_EQ(player.box("Account#1")["fields"][0]["was"], "7");
}

TEST(ProgramScreen, AdvanceMakesAStatementAndUndoTakesItBack) {
    Player player;
    player.open_text(two_depositors);
    player.press(0, "advance");
    player.press(0, "advance");
    const std::size_t before = player.screen["moves"].size();
    EXPECT_EQ(player.control(0, "advance_inside")["options"][0]["moves"].size(), 1);
    EXPECT_THAT(each(player.thread(0)["expansion"], "text"), ElementsAre("reads Balance = 0", "writes Balance = 7"));
    player.press(0, "advance");
    EXPECT_EQ(player.screen["moves"].size(), before + 2);
    EXPECT_EQ(player.screen["undo_to"], before);
}

TEST(ProgramScreen, ABoxKeepsItsIdAndGarbageIsMarkedOnce) {
    Player player;
    player.open_text(R"(//! Memory: sequential
class Node(int value) { public int Value = value; public Node? Next; }
class Program {
    static Node? top;
    static int idle;
    static void Main() {
        top = new Node(1);
        new Thread(() => idle++).Start();
        top = new Node(2) { Next = top };
        top.Next = null;
        idle = 1;
        idle = 2;
    }
})");
    while (player.screen["objects"].size() < 2 || player.shared("top")["value"] != "Node#2") player.press(0, "advance");
    const Json first = player.box("Node#1")["id"];
    EXPECT_EQ(player.shared("top")["target"], player.box("Node#2")["id"]);
    EXPECT_EQ(player.box("Node#2")["fields"][1]["target"], first);
    EXPECT_EQ(player.box("Node#1")["garbage"], false);

    player.press(0, "advance");
    EXPECT_EQ(player.box("Node#1")["id"], first);
    EXPECT_EQ(player.box("Node#1")["garbage"], true);
    player.press(0, "advance");
    EXPECT_THAT(each(player.screen["objects"], "label"), ElementsAre("Node#2"));
}

// The fields of the box that the static `it` refers to, once Main has run this code.
std::vector<std::string> meaning_of(const std::string& type, const std::string& code) {
    Player player;
    player.open_text(
        "using System.Collections.Concurrent; using System.Threading.Channels;\n"
        "class Program { static " +
        type + " it; static void Main() { " + code + " } }");
    run_main(player);
    return values_of(player.box(player.shared("it")["value"])["fields"]);
}

TEST(ProgramScreen, CollectionsShowTheirItems) {
    const auto one_two = ElementsAre("[0] = 1", "[1] = 2");
    EXPECT_THAT(meaning_of("int[]", "it = [1, 2];"), one_two);
    EXPECT_THAT(meaning_of("List<int>", "it = [0, 1, 2]; it.RemoveAt(0);"), one_two);
    EXPECT_THAT(meaning_of("Queue<int>", "it = new([0, 1, 2]); it.Dequeue();"), one_two);
    EXPECT_THAT(meaning_of("Stack<int>", "it = new(); it.Push(2); it.Push(1);"), one_two);
    EXPECT_THAT(meaning_of("HashSet<int>", "it = [0, 1, 2]; it.Remove(0);"), one_two);
    EXPECT_THAT(meaning_of("SortedSet<int>", "it = [2, 1];"), one_two);
    EXPECT_THAT(meaning_of("LinkedList<int>", "it = new(); it.AddLast(2); it.AddFirst(1);"), one_two);
    EXPECT_THAT(meaning_of("ConcurrentQueue<int>", "it = new(); it.Enqueue(1); it.Enqueue(2);"), one_two);
    EXPECT_THAT(meaning_of("ConcurrentStack<int>", "it = new(); it.Push(2); it.Push(1);"), one_two);
    EXPECT_THAT(meaning_of("ConcurrentBag<int>", "it = [1];"), ElementsAre("[0] = 1"));
    EXPECT_THAT(meaning_of("BlockingCollection<int>", "it = [1]; it.CompleteAdding();"),
                ElementsAre("[0] = 1", "IsAddingCompleted = true"));
    EXPECT_THAT(meaning_of("Channel<int>", "it = Channel.CreateUnbounded<int>(); it.Writer.TryWrite(1);"),
                ElementsAre("[0] = 1", "Closed = false"));
    for (const std::string type : {"Dictionary", "SortedDictionary", "ConcurrentDictionary"}) {
        EXPECT_THAT(meaning_of(type + "<string, (int, bool)>", R"(it = new(); it["a"] = (1, true);)"),
                    ElementsAre(R"(["a"] = (1, true))"));
    }
    EXPECT_EQ(meaning_of("int[]", "it = new int[100];").back(), "... = 88 more");
}

TEST(ProgramScreen, OtherLibraryObjectsShowTheirPublicFacts) {
    EXPECT_THAT(meaning_of("Task<int>", "it = Task.FromResult(3);"),
                ElementsAre("Status = RanToCompletion", "Result = 3"));
    EXPECT_THAT(meaning_of("Task<int>", "it = new TaskCompletionSource<int>().Task;"),
                ElementsAre("Status = WaitingForActivation"));
    EXPECT_THAT(meaning_of("Task", "it = Task.FromException(new IOException());"),
                ElementsAre("Status = Faulted", "Exception = IOException#1"));
    EXPECT_THAT(meaning_of("SemaphoreSlim", "it = new(2);"), ElementsAre("CurrentCount = 2"));
    EXPECT_THAT(meaning_of("ManualResetEventSlim", "it = new(true);"), ElementsAre("IsSet = true"));
    EXPECT_THAT(meaning_of("AutoResetEvent", "it = new(true);"), ElementsAre("IsSet = true"));
    EXPECT_THAT(meaning_of("CountdownEvent", "it = new(3); it.Signal();"), ElementsAre("CurrentCount = 2"));
    EXPECT_THAT(meaning_of("CancellationTokenSource", "it = new(); it.Cancel();"),
                ElementsAre("IsCancellationRequested = true"));
    EXPECT_THAT(meaning_of("Lazy<int>", "it = new(() => 4); _ = it.Value;"),
                ElementsAre("IsValueCreated = true", "Value = 4"));
}

TEST(ProgramScreen, ValuesReadAsInCSharp) {
    Player player;
    player.open_text(R"(enum Mood { Calm, Cross }
class Program {
    static decimal price; static int? none, some; static object boxed; static Mood mood; static Action act;
    static void Greet() { }
    static void Main() {
        price = 1.50m; none = null; some = 4; boxed = 7; mood = Mood.Cross; act = Greet; act += Greet;
        Console.Write("a"); Console.WriteLine("b"); Console.WriteLine("c");
    }
})");
    run_main(player);
    EXPECT_THAT(values_of(player.screen["shared"]), ElementsAre("price = 1.50", "none = null", "some = 4", "boxed = 7",
                                                                "mood = Cross", "act = Program.Greet, Program.Greet"));
    EXPECT_THAT(each(player.screen["output"], "text"), ElementsAre("ab", "c"));
    EXPECT_EQ(player.screen["outcome"], "lost");
}

TEST(ProgramScreen, AFailingStepShowsHowFarItGot) {
    Player player;
    player.open_text(
        "var items = new List<int> { 4 };\nint count = items.Count;\n"
        "System.Diagnostics.Debug.Assert(count == 2);\n");
    run_main(player);
    EXPECT_EQ(player.screen["win"]["kind"], "failure");
    EXPECT_EQ(player.thread(0)["active_line"], 3);
    EXPECT_THAT(values_of(player.thread(0)["locals"]), ElementsAre("items = List#1", "count = 1"));
}

TEST(ProgramScreen, AWaitingTaskTellsWhatItAwaitsAndAChoiceSaysWhereItGoesOn) {
    Player player;
    player.open_text(R"(//! Memory: sequential
var source = new TaskCompletionSource();
Task waiting = Wait();
var other = new Thread(() => source.SetResult());
other.Start();
waiting.Wait();

async Task Wait()
{
    await source.Task;
    Console.WriteLine("on");
})");
    run_main(player);
    ASSERT_EQ(player.screen["tasks"].size(), 1);
    const Json task = player.screen["tasks"][0];
    EXPECT_THAT(str(task["awaits"]), HasSubstr("`source.Task`"));
    EXPECT_THAT(str(task["resumes"]), HasSubstr("line 10, on a pool thread, or inside the call"));
    EXPECT_EQ(text_of(task["line"]["tokens"]), "    await source.Task;");

    const std::vector<std::string> ways = each(player.control(1, "advance")["options"], "label");
    EXPECT_THAT(ways, ElementsAre(HasSubstr("runs inline"), HasSubstr("queued to the pool")));
    player.press(1, "advance", 1);
    EXPECT_THAT(str(player.screen["tasks"][0]["awaits"]), HasSubstr("complete"));
    EXPECT_THAT(each(player.thread(2)["stack"], "method"), ElementsAre(HasSubstr("Wait")));
}

TEST(ProgramScreen, AStaleReadIsPickedInTheHistoryOfItsVariable) {
    Player player;
    player.open_text(R"(class Program {
    static int data; static bool ready;
    static void Main() {
        new Thread(() => { if (ready) System.Diagnostics.Debug.Assert(data == 1); }).Start();
        data = 1;
        ready = true;
    }
})");
    run_main(player);
    const Json history = player.shared("data")["history"];
    ASSERT_THAT(each(history, "value"), ElementsAre("0", "1"));
    EXPECT_EQ(history[0]["visible_to"], Json::array({1}));
    EXPECT_THAT(history[1]["picks"], IsEmpty());
    player.play(history[0]["picks"].at(0)["moves"]);
    EXPECT_EQ(player.screen["win"]["kind"], "failure");
}

TEST(ProgramScreen, HeadersAreNeverShownAsCode) {
    Player player;
    const Json level{{"text", "//! Expect: safe\n\nint n = 0;\n//! Hint: a secret\nn++;\n"}};
    player.open(level);
    EXPECT_EQ(player.screen["level"]["objective"], "Make the program go wrong.");
    EXPECT_THAT(shown_code(player.thread(0)), ElementsAre("int n = 0;", "n++;"));
    EXPECT_THAT(str(player.ask("repair-open", {{"level", level}})["text"]), Not(HasSubstr("Expect")));
}

TEST(ProgramScreen, ALinkStopsAtAMoveThatIsNone) {
    Player player;
    player.open_text(two_depositors);
    for (const char* move :
         {"", "x", "0:", "00", "0~0", "-1", "7", "w0", "h0", "h0:1,0", "0:1", "0~1", "99999999999"}) {
        player.go_to({"0", move});
        EXPECT_EQ(player.screen["moves"], Json::array({"0"})) << move;
        EXPECT_THAT(str(player.screen["message"]), HasSubstr("Move 2"));
    }
}

}  // namespace
}  // namespace interleave::game
