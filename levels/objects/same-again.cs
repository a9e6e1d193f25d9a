//! Title: Same Again
//! Objective: Make the stack bring back a card that was taken.
//! Hint: This is the stack of "A, B, A". While Main is in Pop, the dealer takes both cards and puts the
//!   first back.
//! Hint: Try it, and watch the boxes. Is the ace that comes back the object that Main is holding?
//! Hint: Push always makes a new node, and Main's own reference keeps the old one from being reused. When
//!   can CompareExchange succeed?
//! Lesson: CompareExchange compares references, and the garbage collector never reuses an object while any
//!   thread refers to it. So a top that is the same node has not been popped, and its Next is still right.
//!   Keep a pool of nodes to save on allocation, and the ABA problem is back.
//! Work: Each card is in one place. => keep Main
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: safe

using System.Diagnostics;

var deck = new Deck { Top = new("ace", new("king", null)) };
string? kept = null;
var dealer = new Thread(() =>
{
    string? first = deck.Pop();
    kept = deck.Pop();
    deck.Push(first!);
});
dealer.Start();
deck.Pop();
dealer.Join();
Debug.Assert(kept == null || deck.Top?.Card != kept);

class Node(string card, Node? next)
{
    public readonly string Card = card;
    public readonly Node? Next = next;
}

class Deck
{
    public Node? Top;

    public void Push(string card)
    {
        Node? top;
        do top = Top;
        while (!Replace(top, new Node(card, top)));
    }

    public string? Pop()
    {
        Node? top;
        do top = Top;
        while (top != null && !Replace(top, top.Next));
        return top?.Card;
    }

    bool Replace(Node? old, Node? top) =>
        Interlocked.CompareExchange(ref Top, top, old) == old;
}
