//! Title: Both Ends of the Queue
//! Objective: Make an order vanish from the queue.
//! Hint: Each end has its own lock, so that the waiter and the cook need not wait for each other. When are
//!   both ends the same node?
//! Hint: Let the waiter see that the queue is not empty, and stop it before it links the new order. Let
//!   Main take the only order, and then finish the waiter, and Main.
//! Lesson: With one node in the queue, both ends work on it, under different locks. The new order was hung
//!   on a node that had just left. Michael and Scott's two-lock queue keeps a dummy node at the head: the
//!   queue is then never without a node, and neither end has to touch the other's pointer.
//! Work: The orders come out as they went in. => keep Main
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 12

using System.Diagnostics;

var orders = new Orders();
orders.Add("soup");
var waiter = new Thread(() => orders.Add("pie"));
waiter.Start();
Debug.Assert(orders.Take() == "soup");
waiter.Join();
Debug.Assert(orders.Take() == "pie");

class Node(string dish)
{
    public readonly string Dish = dish;
    public volatile Node? Next;
}

class Orders
{
    readonly object _headLock = new(), _tailLock = new();
    Node? _head, _tail;

    public void Add(string dish)
    {
        var node = new Node(dish);
        lock (_tailLock)
        {
            if (_head == null)
                _head = node;
            else
                _tail!.Next = node;
            _tail = node;
        }
    }

    public string? Take()
    {
        lock (_headLock)
        {
            Node? first = _head;
            if (first == null) return null;
            _head = first.Next;
            return first.Dish;
        }
    }
}
