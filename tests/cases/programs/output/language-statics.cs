class Plain
{
    public static readonly object Gate = new();
    public static readonly List<int> Primes = new() { 2, 3 };
    public static int Early = Late + 1, Late = 5;
    public static readonly Func<int> Read = () => Late;
    public static string Name { get; } = "plain";
}
class Singleton
{
    public static readonly Singleton Instance = new();
    public static int Made;
    Singleton() { Made++; }
}
class Follower { public static int Copy = Plain.Late; }
struct Unit
{
    static Unit() => Console.Write("Unit ");
    public void Touch() => Console.Write("touched ");
}
class Precise
{
    static Precise() => Console.Write("Precise ");
    public static int Value;
}
class PerThread { [ThreadStatic] public static (int, string) Slot; }

class Program
{
    static int Say(int value) { Console.Write(value + " "); return value; }

    static void Main()
    {
        Console.WriteLine($"{Plain.Gate != null} {Plain.Primes[1]} {Plain.Early} {Plain.Read()} {Plain.Name} {Follower.Copy}");
        Console.WriteLine((Singleton.Instance == Singleton.Instance) + " " + Singleton.Made);
        Unit unit = default;
        Say(1);
        unit.Touch();
        Precise.Value = Say(2);
        Console.WriteLine();
        PerThread.Slot = (1, "main");
        var thread = new Thread(() => { PerThread.Slot.Item1 += 5; Console.WriteLine(PerThread.Slot); });
        thread.Start();
        thread.Join();
        Console.WriteLine(PerThread.Slot);
    }
}
