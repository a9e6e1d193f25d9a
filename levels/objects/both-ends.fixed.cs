//! Title: Both Ends of the Queue, repaired
//! Expect: safe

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
    Node _head, _tail;

    public Orders() => _head = _tail = new Node("dummy");

    public void Add(string dish)
    {
        var node = new Node(dish);
        lock (_tailLock)
        {
            _tail.Next = node;
            _tail = node;
        }
    }

    public string? Take()
    {
        lock (_headLock)
        {
            Node? first = _head.Next;
            if (first == null) return null;
            _head = first;
            return first.Dish;
        }
    }
}
