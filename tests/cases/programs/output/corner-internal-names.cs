var v = new Vector<int>();
Console.WriteLine(v.N + new Text().Of + new Coroutine().ToString());
Console.WriteLine(new Rec(1, "a", 2));
Console.WriteLine(new Rec(1, "a", 2) == new Rec(1, "a", 2));
Console.WriteLine(
    $"{new Type()} {new Interleave.Generated()} {new { hash = 1, text = 2, other = 3, obj = 4, item1 = 5 }}");

class Vector<T>
{
    public int N = 1;
}

class Text
{
    public int Of = 2;
}

class Coroutine
{
}

class Type
{
}

class StringBuilder
{
}

class EqualityComparer<T>
{
}

interface IEquatable<T>
{
}
record Rec(int System, string Interleave, int hash);

namespace Interleave
{
class Generated
{
}
}
