var w = new W(); await w.Go(); Console.WriteLine(w.N); var r = await Task.WhenAll(Enumerable.Range(0, 2).Select(async i => { await Task.CompletedTask; return (i, sq: i * i); })); Console.WriteLine(r[1].sq + (await Get() switch { 1 => await Get() + "a", _ => "b" }) + (await Get() > 0 && await Get() > 1));
static async ValueTask<int> Get() { await Task.Yield(); return 1; }
var s = new W(); s.Add(await Get()); Console.WriteLine(s.N); var arr = new W[1]; arr[0].Add(await Get()); Console.WriteLine(arr[0].N);
struct W { public int N; public async Task Go() { N++; await Task.CompletedTask; } public void Add(int n) => N += n; }
