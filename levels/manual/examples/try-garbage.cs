//! Title: Cut Off
//! Objective: Make the assertion fail.
//! Hint: Let both threads read head before either writes it, and watch a node fade.
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 6

using System.Diagnostics;

Node? head = null;
var other = new Thread(() => head = new Node(head));
other.Start();
head = new Node(head);
other.Join();
Debug.Assert(head.Next != null);

class Node(Node? next)
{
    public readonly Node? Next = next;
}
