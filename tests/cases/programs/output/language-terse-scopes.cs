Console.WriteLine(new C().V + " " + F(3)); static int F(int n) { switch (n) { case 1: int z = 1; return z; case 3: z = 5; Func<int> g = () => z; z++; return g(); } return 0; }
class C { public int V = int.TryParse("4", out var v) ? ((Func<int>)(() => v++))() + v : 0; }
