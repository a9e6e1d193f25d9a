int i = 0;
int[] a = [10, 20, 30];
a[i++] = i++;
Console.WriteLine($"{a[0]} {a[1]} {i}");
i = 1;
i = i++ + ++i;
Console.WriteLine(i);
i = 5;
i += i *= 2;
Console.WriteLine(i);

static int L(int x)
{
    Console.Write(x + " ");
    return x;
}

static void F(int a, int b, int c = 9) => Console.WriteLine($"{a}{b}{c}");
F(c: L(1), a: L(2), b: L(3));
int[]? none = null;
try
{
    none![L(4)] = L(5);
}
catch (NullReferenceException)
{
    Console.WriteLine("null");
}
try
{
    a[L(7)] = L(8);
}
catch (IndexOutOfRangeException)
{
    Console.WriteLine("range");
}
try
{
    a[L(7)] += L(8);
}
catch (IndexOutOfRangeException)
{
    Console.WriteLine("range");
}
Node? n = null;
try
{
    n!.X = L(1);
}
catch (NullReferenceException)
{
    Console.WriteLine("null");
}
try
{
    n!.M(L(2));
}
catch (NullReferenceException)
{
    Console.WriteLine("null");
}
var first = new Node();
var p = first;
p.Next = p = new Node();
Console.WriteLine(first.Next == p);
(a[i = 0], i) = (i + 7, 2);
Console.WriteLine($"{a[0]} {i}");

class Node
{
    public int X;
    public Node? Next;

    public void M(int x) {}
}
