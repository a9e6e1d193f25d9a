Console.WriteLine(
    $"{Max(1, 2)} {Max("a", "b")} {Def<int>()} {Def<string>() is null} {Def<(int, bool)>()} {Cast<object, int>(3)} {Eq<string>(new string('a', 2), "aa")} {new Tree<int>.Node<string>(1, "s")}");
Console.WriteLine(Depth<int>(0));
Console.WriteLine(new Leaf().Me().Id);
Console.WriteLine(Apply(2, x => x * 1.5, y => y.ToString()).Length);
Console.WriteLine(Name(K.B) + First(new List<int[]> { new[] { 4 } }));
Console.WriteLine(Both(1, 2.5) + "" + Both<object>("a", 1));
static T Max<T>(T a, T b)
    where T : IComparable<T> => a.CompareTo(b)> 0 ? a : b; static T ? Def<T>() => default; static U Cast<T, U>(T t)
    where U : T => (U) t!; static bool Eq<T>(T a, T b)
    where T : class => a == b; static string Depth<T>(int n) => typeof(T) == typeof(int) ? "int" : ("othe" +
                                                                                                      "r"); static C Apply<A, B, C>(A a,
                                                                                                     Func<A, B> f,
                                                                                                     Func<B, C> g) => g(f(a)); static string Name<T>(T t)

    where T : struct,
              Enum => t.ToString() + Enum.GetValues<T>().Length; static T First<T>(IEnumerable<IEnumerable<T>> x) => x.First().First(); static T Both<T>(T a,
  T b) => a; class Tree<T>
{
    public record Node<U>(T A, U B);
}
abstract class Self<T>
    where T : Self<T>
{
    public T Me() => (T)this;
}

class Leaf : Self<Leaf>
{
    public int Id = 3;
}

enum K
{
    A,
    B
}
