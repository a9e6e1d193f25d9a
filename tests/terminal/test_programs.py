"""C# programs in the terminal game, and traces that it opens at."""
import subprocess

from console import PROGRAM, ROOT, ConsoleTest

STACK = """//! Memory: sequential
class Node { public Node? Next; }
class Program
{
    static Node? top;
    static void Push() => top = new Node { Next = top };
    static void Main()
    {
        var other = new Thread(Push);
        other.Start();
        Push();
        other.Join();
        System.Diagnostics.Debug.Assert(top!.Next != null);
    }
}
"""


class Programs(ConsoleTest):
    def test_columns_come_and_go_with_their_threads(self) -> None:
        self.start(STACK, name="Stack.cs")
        self.sees("[1 Main]", "in Program.Main")
        self.press("1")
        self.sees("2 other", "+ Program.Main, line 11", "in Program.Push")
        self.press("2")
        self.sees("Ended: other", "top = Node#2", "{Next = null}")
        self.press("u", "u")
        self.sees("[1 Main]", " 0 moves")

    def test_a_program_is_won_by_its_hints(self) -> None:
        self.start(STACK, name="Stack.cs")
        self.press(*"hhhh")
        self.sees("G steps through it")
        self.press(*"g" * 12)
        self.sees("You win", "Failure reached")
        self.assertEqual(len(self.progress()), 1)

    def test_a_trace_opens_at_its_end_and_is_no_win_of_the_players(self) -> None:
        source = ROOT / "tests/cases/programs/bugs/result-deadlock.cs"
        told = subprocess.run([PROGRAM, "solve", str(source)], capture_output=True, text=True, check=False)
        self.assertIn("interleave play FILE --trace TRACE", " ".join(told.stdout.split()))
        solved = subprocess.run([PROGRAM, "solve", str(source), "--json"], capture_output=True, text=True, check=False)
        (self.folder / "bug.json").write_text(solved.stdout)
        self.start(source.read_text(), "--trace", str(self.folder / "bug.json"), name="Page.cs")
        self.sees("You win", "Deadlock")
        self.press("u")
        self.sees("LoadAsync is suspended")
        self.assertFalse((self.folder / "interleave/progress.json").exists())
