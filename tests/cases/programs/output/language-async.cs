using System.Runtime.CompilerServices;

class Gate : INotifyCompletion
{
    readonly Queue<Action> waiting = new();
    int opened;
    public Gate GetAwaiter() => this;
    public bool IsCompleted => false;
    public void OnCompleted(Action next) => waiting.Enqueue(next);
    public int GetResult() => ++opened;
    public void Drain() { while (waiting.TryDequeue(out var next)) next(); }
}
// Keeps every continuation on the one thread, so that there is one outcome.
class GateContext(Gate gate) : SynchronizationContext
{
    public override void Post(SendOrPostCallback callback, object? state) => gate.OnCompleted(() => callback(state));
}
struct Total { public int Value; public void Add(int by) => Value += by; }
class Connection(Gate gate) : IAsyncDisposable
{
    public async ValueTask DisposeAsync() { await gate; Console.Write("closed "); }
}

class Program
{
    static readonly Gate gate = new();
    Total field;
    static int Three(int a, int b, int c) => a * 100 + b * 10 + c;

    async Task<string> Operands()
    {
        int local = 1;
        int[] items = [0, 0];
        var total = new Total();
        int sum = Three(local++, await gate, local);
        items[local - 1] += await gate;
        total.Value += await gate;
        field.Add(await gate);
        var made = new Total { Value = await gate };
        var pair = new KeyValuePair<int, int>(await gate, await gate);
        return $"{sum} {items[1]} {total.Value} {field.Value} {made.Value} {pair} {await gate}";
    }

    static async Task<int> Handlers()
    {
        await using var connection = new Connection(gate);
        try { await gate; throw new FormatException("bad"); }
        catch (FormatException e) when (e.Message == "bad") { await gate; Console.Write("caught "); return 5; }
        finally { await gate; Console.Write("finally "); }
    }

    static async IAsyncEnumerable<T> Repeat<T>(T item)
    {
        try { while (true) { await gate; yield return item; } }
        finally { await gate; Console.Write("stopped "); }
    }

    static async void Forget(string name) { Console.Write(name + " begins "); await gate; Console.WriteLine(name + " ends"); }

    static async Task<int> Main()
    {
        SynchronizationContext.SetSynchronizationContext(new GateContext(gate));
        var operands = new Program().Operands();
        gate.Drain();
        Console.WriteLine(await operands);
        Forget("void");
        gate.Drain();
        var handlers = Handlers();
        gate.Drain();
        Console.WriteLine(await handlers);
        int seen = 0;
        Func<char, Task> consume = async mark =>
        {
            await foreach (var item in Repeat(mark)) { Console.Write(item); if (++seen == 2) break; }
        };
        var consuming = consume('*');
        gate.Drain();
        await consuming;
        async ValueTask<int> Local(int by) => seen * by + await Task.FromResult(1);
        static async Task Fails() { await Task.CompletedTask; throw new TimeoutException("late"); }
        var failed = Fails();
        Console.WriteLine(await Local(10) + " " + failed.IsFaulted);
        try { await failed; } catch (TimeoutException e) { Console.WriteLine(e.Message); }
        return 0;
    }
}
