var l = new MyList { 1 };
l.Add(2);
Console.WriteLine(l.Total + " " + ((ICollection<int>)l).Count);
var d = new Dictionary<string, int>(new Cmp()) { ["a"] = 1 };
Console.WriteLine(d["bb"[1..]]);
var s = new List<int> { 1, 2 };
s.Sort(new Rev());
Console.WriteLine(s[0]);
Console.WriteLine(new Ex().Message + new Ex().ToString().Split(':')[0]);

class MyList : List<int>
{
    public int Total => this.Sum();
    public new void Add(int x) => base.Add(x * 2);

    class Enumerator2
    {
    }
}

class Cmp : EqualityComparer<string>
{
    public override bool Equals(string? a, string? b) => a!.Length == b!.Length;
    public override int GetHashCode(string s) => s.Length;
}

class Rev : Comparer<int>
{
    public override int Compare(int a, int b) => b - a;
}

class Ex : InvalidOperationException
{
    public override string Message => "mine";
}
