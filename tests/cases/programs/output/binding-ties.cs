// Overloads that only C#'s later rules tell apart, and a primary constructor's parameter that is also a field.
Console.WriteLine(Ties.That(() => 1) + Ties.Omits(1) + Ties.Both([new Child()], all => all.Length));
var counter = new Counter(1);
counter.Bump();
Console.WriteLine(counter.Value);
Console.WriteLine(new Below(5).Both);

delegate T Code<T>();
class Parent;
class Child : Parent;
class Counter(int value) { public Action Bump = () => value++; public int Value => value; }
static class Ties
{
    public static string That<T>(T value) => "value ";
    public static string That<T>(Code<T> code) => "code ";
    public static string Omits<T>(T value) => "generic ";
    public static string Omits(int value, int more = 0) => "optional ";
    public static string Both(Parent[] all, Func<Parent[], int> count) => "parents";
    public static string Both(Child[] all, Func<Child[], int> count) => "children";
}
class Top(int given) { public int Given => given; }
class Below(int value) : Top(value++) { public int Both => value * 10 + Given; }
