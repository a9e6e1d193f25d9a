// Producers and consumers share a Michael-Scott queue. Each consumer must see each producer's items in order.
//! Memory: sequential
using System.Diagnostics;

record Item(int Producer, int Number);

class LockFreeQueue<T> where T : class
{
    private sealed class Node(T? value)
    {
        public readonly T? Value = value;
        public Node? Next;
    }

    private Node _head;
    private Node _tail;

    public LockFreeQueue() => _head = _tail = new Node(null);

    public void Enqueue(T value)
    {
        var node = new Node(value);
        while (true)
        {
            Node tail = Volatile.Read(ref _tail);
            Node? next = Interlocked.CompareExchange(ref tail.Next, node, null);
            Interlocked.CompareExchange(ref _tail, next ?? node, tail);
            if (next == null) return;
        }
    }

    public T? TryDequeue()
    {
        while (true)
        {
            Node head = Volatile.Read(ref _head);
            Node? next = Volatile.Read(ref head.Next);
            if (next == null) return null;
            Interlocked.CompareExchange(ref _tail, next, head);
            if (Interlocked.CompareExchange(ref _head, next, head) == head) return next.Value;
        }
    }
}

class Program
{
    const int Producers = 2;
    const int Consumers = 2;
    const int Items = 2; // that each producer adds, and each consumer tries to take

    static void Produce(LockFreeQueue<Item> queue, int id)
    {
        for (int n = 1; n <= Items; n++)
            queue.Enqueue(new Item(id, n));
    }

    static void Consume(LockFreeQueue<Item> queue)
    {
        var last = new int[Producers];
        for (int n = 0; n < Items; n++)
        {
            if (queue.TryDequeue() is not { } item) continue;
            Debug.Assert(item.Number > last[item.Producer], "out of order");
            last[item.Producer] = item.Number;
        }
    }

    static void Main()
    {
        var queue = new LockFreeQueue<Item>();
        for (int i = 0; i < Producers; i++)
        {
            int id = i;
            new Thread(() => Produce(queue, id)).Start();
        }
        for (int i = 0; i < Consumers; i++)
            new Thread(() => Consume(queue)).Start();
    }
}
