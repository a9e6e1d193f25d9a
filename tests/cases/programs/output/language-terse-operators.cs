var c = new C(); c += 3; c++; Console.WriteLine(c.N); Console.WriteLine(checked(new V(1) + new V(2)).N); V? v = new V(1), w = null; Console.WriteLine((v + v)?.N + "" + (v + w)?.N); int? k = v; Console.WriteLine(k);
class C { public int N; public void operator +=(int n) => N += n; public void operator ++() => N++; }
struct V(int n) { public int N = n; public static V operator +(V a, V b) => new(a.N + b.N); public static V operator checked +(V a, V b) => new(100); public static implicit operator int(V v) => v.N; }
