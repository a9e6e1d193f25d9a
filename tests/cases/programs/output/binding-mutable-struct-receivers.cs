var h = new Holder();
h.Fixed.Bump(); h.Open.Bump(); h.Property.Bump(); Holder.Shared.Bump();
Console.WriteLine($"{h.Fixed.N} {h.Open.N} {h.Property.N} {Holder.Shared.N} {h.InConstructor.N}");
var list = new List<C> { new() }; list[0].Bump(); var array = new C[1]; array[0].Bump();
foreach (var c in array) { c.Bump(); Console.WriteLine(c.N); }
IBump boxed = array[0]; boxed.Bump(); ((C)boxed).Bump(); Console.WriteLine($"{list[0].N} {array[0].N} {((C)boxed).N}");
static void In(in C c) { c.Bump(); Console.WriteLine(c.N); }
static int Generic<T>(T t) where T : IBump { t.Bump(); return t.Bump(); }
In(array[0]); Console.WriteLine(Generic(new C()));
C? maybe = new C(); maybe.Value.Bump(); maybe?.Bump(); Console.WriteLine(maybe.Value.N);
var local = new C(); Func<int> f = local.Bump; f(); Console.WriteLine($"{f()} {local.N}");
using (var u = new C()) { u.Bump(); Console.WriteLine(u.N); }
local.Reset(); Console.WriteLine(local.N); Console.WriteLine(local.Peek() + " " + local.N);
interface IBump { int Bump(); }
struct C : IBump, IDisposable { public int N; public int Bump() => ++N; public void Dispose() => Console.WriteLine("d" + N);
  public void Reset() => this = new C { N = 50 }; public readonly int Peek() => Bump(); }
class Holder { public readonly C Fixed, InConstructor; public C Open; public C Property { get; set; } public static readonly C Shared;
  public Holder() { InConstructor.Bump(); } }
