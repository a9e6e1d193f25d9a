var c = new C(); Console.WriteLine(c.Run()); 
class C { int n; public string Run() { IEnumerable<int> It() { yield return n++; yield return n++; } async Task<int> A() { await Task.CompletedTask; return It().Sum(x => x + n); } return A().Result + " " + n; } }
