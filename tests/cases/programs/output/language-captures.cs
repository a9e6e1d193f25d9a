var actions = new List<Func<int>>();
for (int i = 0; i < 2; i++) { int copy = i; actions.Add(() => i * 10 + copy); }
foreach (var item in new[] { 5, 6 }) actions.Add(() => item);
{
    int round = 0;
again:
    int seen = round;
    actions.Add(() => seen);
    if (++round < 2) goto again;
}
Console.WriteLine(string.Join(" ", actions.Select(action => action())));

int calls = 0;
bool IsEven(int n) { calls++; return n == 0 || IsOdd(n - 1); }
bool IsOdd(int n) => n != 0 && IsEven(n - 1);
Predicate<int> odd = IsOdd;
Console.WriteLine(IsEven(6) + " " + odd(3) + " " + calls);

int late;
SetLate();
void SetLate() => late = 4;
string Pair<T>(T first)
{
    string Inner<U>(U second) => new Func<string>(() => $"{first}{second}{late}{typeof(T).Name}{typeof(U).Name}")();
    return Inner(1.5) + Inner('c');
}
Console.WriteLine(Pair("s") + " " + Pair(2));

static Func<int, Func<int, int>> Adder(int seed) => a => b => seed++ + a + b;
var add = Adder(100)(10);
Console.WriteLine(add(1) + " " + add(1));

Func<int, int> factorial = null;
factorial = n => n < 2 ? 1 : n * factorial(n - 1);
var doubled = (int n) => n * 2;
Action<int> ignore = delegate { };
ignore(1);
Console.WriteLine(factorial(5) + " " + doubled(3));

var point = (X: 1, Y: 2);
Func<int> readPoint = () => point.X + point.Y;
point.X = 10;
var stepper = new Stepper();
Action step = () => stepper.Step();
step(); step();
int target = 1;
Func<int> readTarget = () => target;
Interlocked.Increment(ref target);
Console.WriteLine($"{readPoint()} {stepper.Count} {readTarget()}");

Func<string> message = null;
try { throw new InvalidOperationException("kept"); }
catch (Exception e) when (e.Message is { Length: var length }) { message = () => e.Message + length; }
Console.WriteLine(message());

IEnumerable<int> Numbers(int count) { while (count-- > 0) yield return calls++; }
var numbers = Numbers(2);
Console.WriteLine(string.Join(",", numbers) + " " + string.Join(",", numbers));

var owner = new Owner(3);
Action all = owner.Print;
all += () => Console.Write("b");
all += owner.Print;
all -= owner.Print;
all();
Console.WriteLine(" " + (new Action(owner.Print) == owner.Print) + " " + owner.Scaled(2)() + " " + owner.FromField());
Func<int> counted = stepper.Next;
Console.WriteLine(counted() + " " + counted() + " " + stepper.Count);

struct Stepper { public int Count; public void Step() => Count++; public int Next() => ++Count; }
class Owner(int size)
{
    public Func<int> FromField = () => size + 1;
    public void Print() => Console.Write("a");
    public Func<int> Scaled(int by) { by++; return () => Size * by; }
    int Size { get; } = size;
}
