// C# programs that tests share, and a way through one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sourceFolder } from "./hosts.mjs";

export const bugPath = (name) => join(sourceFolder, "tests/cases/programs/bugs", name);
export const readBug = (name) => readFileSync(bugPath(name), "utf8");

/** Two pushes that are not atomic: one node is lost, and becomes garbage. */
export const lostNode = `//! Memory: sequential
using System.Diagnostics;
using System.Threading;

class Node
{
    public int Value;
    public Node Next;
}

class Program
{
    static Node top;

    static void Push(int value)
    {
        var node = new Node { Value = value };
        node.Next = top;
        top = node;
    }

    static void Main()
    {
        Push(0);
        var left = new Thread(() => Push(1));
        var right = new Thread(() => Push(2));
        left.Start();
        right.Start();
        left.Join();
        right.Join();
        Debug.Assert(top.Next.Next != null);
    }
}
`;

export const staleField = `//! Memory: relaxed
using System.Diagnostics;
using System.Threading;

class Mailbox
{
    public int Letter;
    public int Flag;
}

class Program
{
    static void Main()
    {
        var box = new Mailbox();
        new Thread(() =>
        {
            box.Letter = 42;
            box.Flag = 1;
        }).Start();
        if (box.Flag == 1)
            Debug.Assert(box.Letter == 42);
    }
}
`;

/** Advances the thread with this digit until its next statement holds `text`; with no text, until it folds away. */
export async function advanceTo(player, digit, text) {
  const column = player.at("#board .thread").nth(digit - 1);
  const goal = text ? column.locator(".line.active", { hasText: text }) : column.and(player.at(".folded"));
  for (let presses = 0; presses < 15; presses++) {
    if (await goal.count()) return;
    await player.press(String(digit));
  }
  assert.fail(`Thread ${digit} never came to ${text ?? "its end"}`);
}

/** Both pushers are about to write `top`. */
export async function beforeTheWrites(player) {
  await player.openText(lostNode);
  await advanceTo(player, 1, "left.Join");
  await advanceTo(player, 2, "top = node");
  await advanceTo(player, 3, "top = node");
}

/** The writer has ended, and Main has read neither field. */
export async function beforeTheStaleRead(player) {
  await player.openText(staleField);
  await advanceTo(player, 1, "box.Flag == 1");
  await advanceTo(player, 2);
}
