B b = new D(); b.E += () => Console.Write("h"); b.Fire(); Console.WriteLine(); I i = new D(); i.F += (s, e) => Console.WriteLine(e); ((D)i).Raise(); S.G += Console.WriteLine; S.Go();
abstract class B { public abstract event Action E; public abstract void Fire(); }
interface I { event EventHandler<int> F; }
class D : B, I { Action e; public override event Action E { add { Console.Write("add "); e += value; } remove => e -= value; } public override void Fire() => e?.Invoke(); public event EventHandler<int> F; public void Raise() => F(this, 4); }
static class S { public static event Action<string> G = delegate { }; public static void Go() => G("g"); }
