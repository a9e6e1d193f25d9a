int x = 1;
int[] a = [0, 0];
a[x] += x + await V(x++) + x;
Console.WriteLine(a[1]);
Console.WriteLine($"{await V(1)}-{await V(2),3}");
var o = new P { A = await V(3), B = { await V(4) } };
Console.WriteLine(o.A + o.B[0]);
try
{
    try
    {
        throw new Exception("e");
    }
    catch (Exception e) when (e.Message == "e")
    {
        await V(0);
        throw;
    }
    finally
    {
        Console.WriteLine(await V(9));
    }
}
catch (Exception e)
{
    Console.WriteLine(e.Message);
}
Console.WriteLine(await V(1) switch { 1 when await V(2) ==
                                          2 => await V(5),
                                      _ => 0 });
var s = new S();
await s.Bump();
Console.WriteLine(s.N);
Console.WriteLine(await new Custom());
var ss = new S[1];
ss[0].N += await V(2);
Console.WriteLine(ss[0].N);

static async Task<int> V(int v)
{
    await Task.Yield();
    return v;
}

class P
{
    public int A;
    public List<int> B = [];
}

struct S
{
    public int N;

    public async Task Bump()
    {
        N++;
        await Task.Yield();
    }
}

class Custom : System.Runtime.CompilerServices.INotifyCompletion
{
    public Custom GetAwaiter() => this;
    public bool IsCompleted => false;
    public void OnCompleted(Action a) => a();
    public string GetResult() => "custom";
}
