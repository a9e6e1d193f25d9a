M a = 3, b = new(4);
M? n = null;
Console.WriteLine($"{a + b} {-a} {a < b} {(a + n) is null} {(int)(a++)} {++a} {(long)a} {(double?)n}");
a += 2;
a <<= 1;
Console.WriteLine(a);
if (a && b)
    Console.WriteLine("both");
Console.WriteLine(a || b);
Console.WriteLine(a? 1: 0);
Console.WriteLine(checked(a + b));
M? c = 5;
c++;
Console.WriteLine($"{c} {c > n} {c == n} {n == null}");
byte small = 2;
M fromByte = small;
Console.WriteLine(fromByte);

record struct M(int V)
{
    public static implicit operator M(int v) => new(v);
    public static explicit operator int(M m) => m.V;
    public static M operator +(M a, M b) => a.V + b.V;
    public static M operator checked +(M a, M b) => 999;
    public static M operator -(M a) => -a.V;
    public static M operator ++(M a) => a.V + 1;
    public static M operator <<(M a, int n) => a.V << n;
    public static bool operator<(M a, M b) => a.V < b.V;
    public static bool operator>(M a, M b) => a.V > b.V;
    public static M operator &(M a, M b) => a.V & b.V;
    public static M operator |(M a, M b) => a.V | b.V;
    public static bool operator true(M a) => a.V != 0;
    public static bool operator false(M a) => a.V == 0;
}
