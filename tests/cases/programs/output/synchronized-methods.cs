using System.Runtime.CompilerServices;

var guarded = new Guarded<int>();
guarded.Block();
guarded.Level = 1;
Console.WriteLine($"{guarded.Value()} {guarded.Level} {Guarded<int>.Shared()} {guarded.Plain()}");
try { guarded.Fail(); } catch (InvalidOperationException) { Console.WriteLine(Monitor.IsEntered(guarded)); }

class Guarded<T>
{
    [MethodImpl(MethodImplOptions.Synchronized)]
    public void Block() { Console.WriteLine(Monitor.IsEntered(this)); }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.Synchronized)]
    public bool Value() => Monitor.IsEntered(this);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public static bool Shared() => Monitor.IsEntered(typeof(Guarded<T>));

    [MethodImpl(MethodImplOptions.NoInlining)]
    public bool Plain() => Monitor.IsEntered(this);

    [MethodImpl(MethodImplOptions.Synchronized)]
    public int Fail() => throw new InvalidOperationException();

    public int Level
    {
        [MethodImpl(MethodImplOptions.Synchronized)] get => Monitor.IsEntered(this) ? 1 : 0;
        [MethodImpl(MethodImplOptions.Synchronized)] set => Console.WriteLine(Monitor.IsEntered(this));
    }
}
