// Classes whose faults show only in what kind of object they return. Those named Bad are mended by -D Locks=true.
using System.Collections;

public abstract class Guarded
{
    private const bool Locks = false;

    protected T Guard<T>(Func<T> work)
    {
        if (!Locks) return work();
        lock (this) return work();
    }
}

public class Reply { public bool IsDone { get; init; } }
public class Seat : Reply { public int Number { get; init; } }

public class BadSeats : Guarded
{
    private int _taken;
    public Reply Book() => Guard(() => new Seat { IsDone = true, Number = ++_taken });
}

public abstract record Sale;
public record Sold(int Ticket) : Sale;
public record SoldOut : Sale;

public class BadLastTicket : Guarded
{
    private int _sold;
    public Sale Buy() => Guard<Sale>(() => _sold++ > 0 ? new SoldOut() : new Sold(1));
}

public class BadBufferPool : Guarded
{
    private byte[]? _spare = new byte[1];

    public byte[] Rent() => Guard(() =>
    {
        byte[] buffer = _spare ?? new byte[1];
        _spare = null;
        return buffer;
    });
}

public class BadLazyList : Guarded
{
    private List<int>? _items;
    public List<int> Items => Guard(() => _items ??= new List<int>());
}

public class Batch(int id) : IEnumerable<int>
{
    public int Id => id;
    public IEnumerator<int> GetEnumerator() { yield return 0; }
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public class BadBatches : Guarded
{
    private int _last;
    public Batch Next() => Guard(() => new Batch(++_last));
}

public struct Pair { public int Left, Right; }

public class BadBoxedPair : Guarded
{
    private int _left, _right;
    public void Set(int value) => Guard(() => _left = _right = value);
    public object Read() => Guard<object>(() => new Pair { Left = _left, Right = _right });
}

public class Token(int number)
{
    private readonly int _number = number;
    public override bool Equals(object? other) => other is Token token && token._number == _number;
    public override int GetHashCode() => _number;
}

public class BadPrivateNumbers : Guarded
{
    private int _last;
    public Token Next() => Guard(() => new Token(++_last));
}

public class WideRegister
{
    public long Value { get; set; }
}

public record Settings(int Port);

public class LazySettings
{
    private Settings? _settings;
    public Settings Current => _settings ??= new Settings(80);
}

public class RunsOnce
{
    private int _runs;

    public void Run(Action action)
    {
        if (Interlocked.Exchange(ref _runs, 1) == 0) action();
    }
}
