Delegate d = (Action<int>)(x => Console.WriteLine(x)); ((Action<int>)d)(1); var m = Math.Abs(-1); var g = Twice; Console.WriteLine(g(2)); static int Twice(int x) => 2 * x;
Func<int> f = () => 1; f += () => 2; foreach (Func<int> h in f.GetInvocationList()) Console.Write(h()); D e = new D(f); Console.WriteLine(e()); Func<string> ts = 5.ToString; Func<string> es = DayOfWeek2.A.ToString; Console.WriteLine(ts() + es()); Func<string,string> up = Id; T Id<T>(T t) => t; Console.WriteLine(up("u"));
delegate int D(); enum DayOfWeek2 { A }
