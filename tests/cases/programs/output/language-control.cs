#define CHATTY
#undef QUIET
using System.Diagnostics;

class Resource(string name) : IDisposable
{
    public void Dispose() => Console.Write($"~{name} ");
}
struct Lease : IDisposable { public int Id; public void Dispose() => Console.Write($"~lease{Id} "); }
class Countdown(int from)
{
    public Walker GetEnumerator() => new() { Current = from + 1 };
    public struct Walker : IDisposable
    {
        public int Current { get; set; }
        public bool MoveNext() => --Current > 0;
        public void Dispose() => Console.Write("done ");
    }
}

class Program
{
    static bool Log(string text) { Console.Write(text + " "); return true; }
    [Conditional("QUIET")] static void Never(bool value) { }

    static (int, string) Returns()
    {
        int value = 1;
        try
        {
            try { return (value, "inner"); }
            finally { value = 2; try { Log("f1"); } finally { Log("f2"); } }
        }
        finally { Log("f3:" + value); }
    }

    static void Jumps()
    {
        for (int i = 0; ; i++)
        {
            try
            {
                using var resource = new Resource("r" + i);
                if (i == 0) continue;
                if (i == 2) goto end;
                switch (i) { case 1: break; default: return; }
                Log("body");
            }
            finally { for (int j = 0; j < 3; j++) { if (j == 1) break; Log("f" + i); } }
        }
    end:
        Console.WriteLine("end");
    }

    static void Unwinds()
    {
        try
        {
            int kept = 7;
            try { throw new ArgumentException("first"); }
            catch (InvalidOperationException) { Log("wrong"); }
            catch (ArgumentException) when (!Log("filter1")) { Log("wrong"); }
            finally { Log("finally" + kept); }
        }
        catch (Exception e) when (e is ArgumentException { Message: var text } && Log("filter2"))
        {
            try { try { throw; } finally { throw new FormatException("second", e); } }
            catch (ArgumentException) { Log("wrong"); }
            catch (FormatException inner) { Console.WriteLine(text + " " + inner.InnerException.Message); }
        }
        try
        {
            try { throw null; }
            catch (Exception) when (((string)null).Length > 0) { Log("wrong"); }
        }
        catch { Console.WriteLine("general"); }
    }

    static int Ackermann(int m, int n) => m == 0 ? n + 1 : Ackermann(m - 1, n == 0 ? 1 : Ackermann(m, n - 1));

    static void Main()
    {
        Console.WriteLine(Returns());
        Jumps();
        Unwinds();
        using (Resource a = new("a"), b = null, c = new("c"))
        using (new Lease { Id = 1 })
            Log("in");
        foreach (int n in new Countdown(3)) { if (n == 1) break; Log("n" + n); }
        int k = 0;
        do { if (k == 1) continue; Log("k" + k); } while (++k < 3);
        goto test;
    body:
        Log("g" + k--);
    test:
        if (k > 1) goto body;
        switch ("two") { case "one": Log("1"); break; case "two": Log("2"); goto default; default: Log("d"); goto case "one"; }
        Never(Log("never"));
#if CHATTY && !QUIET && DEBUG
        Console.WriteLine(Ackermann(2, 2));
#elif QUIET
        this is not C#
#else
        Console.WriteLine("else");
#endif
        Resource missing = null;
        try { missing.Equals(Log("argument")); } catch (NullReferenceException) { Log("virtual"); }
        try { missing.Dispose(); } catch (NullReferenceException) { Log("plain"); }
        try { _ = 1 + (k > 0 ? throw new TimeoutException() : 2); } catch (TimeoutException) { Console.WriteLine("thrown"); }
    }
}
