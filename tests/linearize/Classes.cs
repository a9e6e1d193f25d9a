// Classes for the tests of `linearize`. Those whose names start with Bad are not linearizable.
using System.Collections.Concurrent;

public class TwoLockQueue<T>
{
    private sealed class Node { public T? Item; public volatile Node? Next; }
    private readonly object _headLock = new(), _tailLock = new();
    private Node _head, _tail;

    public TwoLockQueue() => _head = _tail = new Node();

    public void Enqueue(T item)
    {
        var node = new Node { Item = item };
        lock (_tailLock) { _tail.Next = node; _tail = node; }
    }

    public T Dequeue()
    {
        lock (_headLock)
        {
            _head = _head.Next ?? throw new InvalidOperationException();
            return _head.Item!;
        }
    }
}

public class MichaelScottQueue<T>
{
    private sealed class Node(T? item) { public readonly T? Item = item; public Node? Next; }
    private Node _head, _tail;

    public MichaelScottQueue() => _head = _tail = new Node(default);

    public void Enqueue(T item)
    {
        var node = new Node(item);
        while (true)
        {
            Node tail = _tail;
            Node? next = tail.Next;
            if (next != null) Interlocked.CompareExchange(ref _tail, next, tail);
            else if (Interlocked.CompareExchange(ref tail.Next, node, null) == null)
            {
                Interlocked.CompareExchange(ref _tail, node, tail);
                return;
            }
        }
    }

    public bool TryDequeue(out T? item)
    {
        while (true)
        {
            Node head = _head;
            Node? next = head.Next;
            item = next == null ? default : next.Item;
            if (next == null) return false;
            Interlocked.CompareExchange(ref _tail, next, head);
            if (Interlocked.CompareExchange(ref _head, next, head) == head) return true;
        }
    }
}

public class HandOverHandSet
{
    private sealed class Node(int key, Node? next) { public readonly int Key = key; public Node? Next = next; }
    private readonly Node _head = new(int.MinValue, new Node(int.MaxValue, null));

    public bool Add(int key) => With(key, (before, at) => { if (at.Key != key) before.Next = new Node(key, at); return at.Key != key; });
    public bool Remove(int key) => With(key, (before, at) => { if (at.Key == key) before.Next = at.Next; return at.Key == key; });
    public bool Contains(int key) => With(key, (_, at) => at.Key == key);

    private bool With(int key, Func<Node, Node, bool> work)
    {
        Node before = _head;
        Monitor.Enter(before);
        Node at = before.Next!;
        Monitor.Enter(at);
        while (at.Key < key)
        {
            Monitor.Exit(before);
            before = at;
            at = at.Next!;
            Monitor.Enter(at);
        }
        try { return work(before, at); }
        finally { Monitor.Exit(at); Monitor.Exit(before); }
    }
}

public class LruCache<TKey, TValue>(int capacity) where TKey : notnull
{
    private readonly List<(TKey Key, TValue Value)> _entries = [];
    private readonly object _sync = new();

    public int Count { get { lock (_sync) return _entries.Count; } }
    public IReadOnlyList<TKey> Keys { get { lock (_sync) return _entries.Select(entry => entry.Key).ToList(); } }

    public TValue this[TKey key]
    {
        get => TryGet(key, out TValue? value) ? value! : throw new KeyNotFoundException();
        set
        {
            lock (_sync)
            {
                _entries.RemoveAll(entry => entry.Key.Equals(key));
                _entries.Add((key, value));
                if (_entries.Count > capacity) _entries.RemoveAt(0);
            }
        }
    }

    public bool TryGet(TKey key, out TValue? value)
    {
        lock (_sync)
        {
            int index = _entries.FindIndex(entry => entry.Key.Equals(key));
            value = index < 0 ? default : _entries[index].Value;
            if (index >= 0) this[key] = value!;
            return index >= 0;
        }
    }
}

// Its owner may enter again, so it matters which thread calls.
public class ReentrantLock
{
    private readonly object _sync = new();
    private int _owner, _depth;

    public void Enter()
    {
        lock (_sync)
        {
            while (_depth > 0 && _owner != Environment.CurrentManagedThreadId) Monitor.Wait(_sync);
            _owner = Environment.CurrentManagedThreadId;
            _depth++;
        }
    }

    public void Exit()
    {
        lock (_sync)
        {
            if (_depth == 0 || _owner != Environment.CurrentManagedThreadId) throw new SynchronizationLockException();
            if (--_depth == 0) Monitor.Pulse(_sync);
        }
    }
}

public class SpinningLock
{
    private int _held;
    public void Enter() { while (Interlocked.Exchange(ref _held, 1) == 1) { } }
    public bool TryEnter() => Interlocked.Exchange(ref _held, 1) == 0;
    public void Exit() => Volatile.Write(ref _held, 0);
}

public class BadSpinningLock
{
    private volatile bool _held;
    public void Enter() { while (_held) { } _held = true; }
    public void Exit() => _held = false;
}

// The test and the wait are not under one lock.
public class BadLatch
{
    private readonly object _sync = new();
    private volatile bool _isOpen;
    public void Wait() { if (!_isOpen) lock (_sync) Monitor.Wait(_sync); }
    public void Open() { _isOpen = true; lock (_sync) Monitor.PulseAll(_sync); }
}

// Two releases at once may give one permit, and then a wait blocks at its very first access.
public class BadPermits
{
    private readonly SemaphoreSlim _permits = new(0);
    private int _isReleasing;

    public void Take() => _permits.Wait();

    public void Give()
    {
        if (Interlocked.Exchange(ref _isReleasing, 1) == 1) return;
        _permits.Release();
        _isReleasing = 0;
    }
}

public class BadLockOrder
{
    private readonly object _left = new(), _right = new();
    public void Rightward() { lock (_left) lock (_right) { } }
    public void Leftward() { lock (_right) lock (_left) { } }
}

public class Widget { }

public class Singleton
{
    private static readonly object Sync = new();
    private static volatile Widget? _widget;
    private Singleton() { }

    public static Widget Get()
    {
        if (_widget == null) lock (Sync) _widget ??= new Widget();
        return _widget;
    }
}

public static class BadSingleton
{
    private static volatile Widget? _widget;
    public static Widget Get() => _widget ??= new Widget();
}

// Which call returns first is not which made its object first.
public class WidgetsByKey
{
    private readonly ConcurrentDictionary<string, Widget> _widgets = new();
    private int _uses;

    public Widget Get(string key)
    {
        Widget widget = _widgets.GetOrAdd(key, _ => new Widget());
        Interlocked.Increment(ref _uses);
        return widget;
    }
}

public record Totals(int Count, long Sum);

public class BadStatistics
{
    private int _count;
    private long _sum;
    public void Add(int value) { Interlocked.Increment(ref _count); Interlocked.Add(ref _sum, value); }
    public Totals Read() => new(Volatile.Read(ref _count), Interlocked.Read(ref _sum));
}

public class BadText
{
    private string _text = "#";
    public string Append(char letter) => _text += letter;
}

public class BadList
{
    private readonly List<int> _items = [];
    public void Add(int item) => _items.Add(item);
}

// Each result has an order, but not one that keeps a read after a write that had returned.
public class BadLaggingRegister
{
    private int _value, _shown, _writers;

    public int Read() => _shown;

    public void Write(int value)
    {
        bool isAlone = Interlocked.Increment(ref _writers) == 1;
        _value = value;
        if (isAlone) _shown = _value;
        Interlocked.Decrement(ref _writers);
    }
}

public class AsyncCounter
{
    private readonly SemaphoreSlim _gate = new(1);
    private int _value;

    public async Task<int> NextAsync(CancellationToken token = default)
    {
        await _gate.WaitAsync(token);
        try { return ++_value; }
        finally { _gate.Release(); }
    }
}

public class BadAsyncCounter
{
    private int _value;

    public async ValueTask<int> NextAsync()
    {
        int seen = _value;
        await Task.Yield();
        return _value = seen + 1;
    }
}

public class StackForQueue<T>
{
    private readonly ConcurrentStack<T> _items = new();
    public void Enqueue(T item) => _items.Push(item);
    public T Dequeue() => _items.TryPop(out T? item) ? item : throw new InvalidOperationException();
}

public enum Colour { Red, Green, Blue }

public class ManyTypes<T> where T : class
{
    private readonly object _sync = new();
    private (Colour Colour, double? Weight, T? Tag) _state;

    public event Action? Changed;
    public static ManyTypes<T> Create() => new();
    public (Colour, double?, T?) Swap(Colour colour) { lock (_sync) { var old = _state; _state.Colour = colour; return old; } }
    public void Weigh(ref double? weight) { lock (_sync) (weight, _state.Weight) = (_state.Weight, weight); }
    public object? Tag<U>(Func<U, T> make) { lock (_sync) return _state.Tag ??= make(default!); }
    public void Load(Stream stream) { }
    public void Watch(IDisposable watcher) { }
}
