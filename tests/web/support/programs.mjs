// C# programs that tests share, and a way through one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sourceFolder } from "./hosts.mjs";

export const bugPath = (name) => join(sourceFolder, "tests/cases/programs/bugs", name);
export const readBug = (name) => readFileSync(bugPath(name), "utf8");

/** Two pushes that are not atomic: one node is lost, and becomes garbage. */
export const lostNode = `using System.Diagnostics;
using System.Threading;

class Node
{
    public int Value;
    public Node Next;
}

class Program
{
    static Node top = new Node();

    static void Push(int value)
    {
        var node = new Node { Value = value };
        node.Next = top;
        top = node;
    }

    static void Main()
    {
        var helper = new Thread(() => Push(1));
        helper.Start();
        Push(2);
        helper.Join();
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

/** Main is about to overwrite the node that the helper, which has ended, pushed. */
export async function beforeTheLoss(player) {
  await player.openText(lostNode);
  await advanceTo(player, 1, "top = node");
  await advanceTo(player, 2);
}

/** Main has seen the flag, and has yet to read the letter. */
export async function beforeTheStaleRead(player) {
  await player.openText(staleField);
  await advanceTo(player, 1, "box.Flag == 1");
  await advanceTo(player, 2);
  await advanceTo(player, 1, "Debug.Assert");
}
