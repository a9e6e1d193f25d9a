using Pt = (int X, int Y);
Pt p = (1, 2); Console.WriteLine(p.X + new A().P + new Q().Name); @class.@int = 2; Console.WriteLine(@class.@int); var é = 1; Console.WriteLine(é); scoped ref int r = ref é; Func<int,int,int> f = static (_, _) => 0; Console.WriteLine(f(1,2)); var g = object (bool b) => b ? 1 : "s"; Console.WriteLine(g(true));
file class Q { public string Name => GetType().Name.Length > 0 ? "q" : ""; } partial class A { public partial int P { get; } } partial class A { public partial int P => 4; } class @class { public static int @int; }
