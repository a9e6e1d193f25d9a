using System.Collections.Concurrent;
using System.Diagnostics.CodeAnalysis;
[assembly:System.Reflection.AssemblyTitle("x")]
namespace Shop.Orders;
public interface IRepo<TKey, TValue>
    where TKey : notnull

    where TValue : class, IEntity<TKey>, new() {
    bool TryGet(TKey key, [NotNullWhen(true)] out TValue? value);
    TValue this[TKey key]
    {
        get;
    }
    event EventHandler<TValue>? Added;
}

public interface IEntity<out TKey>
{
    TKey Id { get; }
}

[AttributeUsage(AttributeTargets.Class)]
public sealed class TableAttribute(string name) : Attribute
{
    public string Name => name;
}

[Table("orders"), Serializable]
public class Order : IEntity<int>, IComparable<Order>, ICloneable, INotifyPropertyChanged, IFormattable
{
    public int Id { get; init; }
    public int CompareTo(Order? o) => Id - o!.Id;
    public object Clone() => MemberwiseClone();
    public DateTime Created { get; set; }
    public Guid? Token;
    public string ToString(string? f, IFormatProvider? p) => "o" + f;
}

public interface INotifyPropertyChanged
{
}
internal sealed class Repo<TKey, TValue> : IRepo<TKey, TValue>
    where TKey : notnull

    where TValue : class, IEntity<TKey>, new()
{
    private readonly ConcurrentDictionary<TKey, TValue> map = new();
    private FileStream? log;
    public event EventHandler<TValue>? Added;
    public bool TryGet(TKey key, [NotNullWhen(true)] out TValue? value) => map.TryGetValue(key, out value);
    public TValue this[TKey key] => map[key];

    public void Add(TValue v)
    {
        map[v.Id] = v;
        Added?.Invoke(this, v);
    }

    public void Save(string path)
    {
        log = File.Create(path);
    }

    public void Add(Stream s) {}
}

[Serializable]
public class OrderException : Exception
{
    public OrderException(string m) : base(m) {}

    protected OrderException(System.Runtime.Serialization.SerializationInfo i,
                             System.Runtime.Serialization.StreamingContext c)
    {
    }
}

static class Program
{
    static int Main()
    {
        var r = new Repo<int, Order>();
        r.Added += (_, o) => Console.WriteLine($"{o:x}");
        r.Add(new Order { Id = 2 });
        Console.WriteLine(r.TryGet(2, out var v) && ((Order)v.Clone()).Id == 2);
        try
        {
            throw new OrderException("m");
        }
        catch (OrderException e)
        {
            Console.WriteLine(e.Message);
        }
        return 0;
    }
}
