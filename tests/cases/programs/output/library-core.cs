using System.Diagnostics;
using System.Runtime.CompilerServices;

Show(new object(), Equals(1, 1), Equals(null, 1), ReferenceEquals(null, null), 1.GetType().Name, typeof(string).FullName, typeof(List<int>), typeof(int[]).Name, 1.GetType() == typeof(int), typeof(int) != typeof(long), typeof(int).Equals(typeof(int)), new Sheep { Name = "Dolly" }.Copy().Name);

Show(Color.Green, (Color)9, Access.Read | Access.Write, Access.All, (Access)0, (Access)9, Color.Blue.ToString("D"), Color.Blue.ToString("X"), $"{Access.Write:X} {(Color)3:F} {Color.Red,5:G}", Access.All.HasFlag(Access.Read));
Show(All(Enum.GetValues<Color>()), All(Enum.GetNames<Access>()), Enum.GetName(Color.Red), Enum.IsDefined((Color)9), Enum.Parse<Color>("Green"), Enum.Parse<Access>("read, run", true), Enum.TryParse("2", out Color parsed), parsed, Enum.TryParse("x", true, out Color _));
Show(Color.Red.CompareTo(Color.Blue), Color.Red.Equals(Color.Red), Color.Red.Equals(1), Color.Green.GetHashCode(), Comparer<Color>.Default.Compare(Color.Green, Color.Red));
Try(() => Enum.Parse<Color>("Pink"));

int? none = null, some = 4;
Show(none.HasValue, none.GetValueOrDefault(), none.GetValueOrDefault(7), none.ToString(), none.Equals(null), none.GetHashCode(), some.Value, some.Equals(4), Comparer<int?>.Default.Compare(none, some), Comparer<int?>.Default.Compare(5, some));
Try(() => none!.Value);

Index last = ^1;
Range middle = 1..^1;
Show(last, last.Value, last.IsFromEnd, last.GetOffset(5), Index.Start, Index.End, Index.FromStart(2).Equals(2), Index.FromEnd(1).Equals((object)last), middle, middle.GetOffsetAndLength(5), Range.All, Range.StartAt(1), Range.EndAt(2), middle.Equals((object)(1..^1)));
Try(() => middle.GetOffsetAndLength(1));

Show(ValueTuple.Create(1), (1, "a"), (1, (string?)null, 2.5), (1, 2, 3, 4, 5, 6, 7), (1, 2).Equals((1, 2)), (1, 2).Equals((object)(1, 3)), (1, "b").CompareTo((1, "a")), (1, 2).GetHashCode() == (1, 2).GetHashCode());
var (number, letter) = Tuple.Create(1, 'a');
Show(number, letter, Tuple.Create(1), Tuple.Create(1, 2, 3, 4, 5, 6, 7), Tuple.Create(1, 2).Equals(Tuple.Create(1, 2)), All(new[] { Tuple.Create(2, 1), Tuple.Create(1, 2) }.Order()));
var hash = new HashCode();
hash.Add(1);
hash.Add("a", StringComparer.Ordinal);
Show(hash.ToHashCode() == hash.ToHashCode(), HashCode.Combine(1, 2, 3, 4, 5, 6, 7, 8) == HashCode.Combine(1, 2, 3, 4, 5, 6, 7, 8));

Action a = () => Console.Write("a"), b = () => Console.Write("b");
Action chain = a + b + a + b;
(chain - (a + b))!();
(chain - a)!();
((Action)Delegate.RemoveAll(chain, a)!)();
Show(chain.GetInvocationList().Length, chain.GetInvocationList()[1].Equals(b), chain == a + b + a + b, chain != a + b, a - a == null, a.HasSingleTarget, chain.GetHashCode() == (a + b + a + b).GetHashCode(), EventArgs.Empty);

var time = new TimeSpan(1, 2, 3, 4, 50);
Show(time, -time, time.Days, time.Hours, time.Minutes, time.Seconds, time.Milliseconds, time.Ticks, time.TotalDays, time.TotalHours, time.TotalMinutes, time.TotalSeconds, time.TotalMilliseconds, time.TotalMicroseconds);
Show(TimeSpan.FromDays(1), TimeSpan.FromDays(0.5), TimeSpan.FromHours(2), TimeSpan.FromHours(0.25), TimeSpan.FromMinutes(3), TimeSpan.FromMinutes(1.5), TimeSpan.FromSeconds(4), TimeSpan.FromSeconds(0.1), TimeSpan.FromMilliseconds(5), TimeSpan.FromMilliseconds(-1.5), TimeSpan.FromMicroseconds(6), TimeSpan.FromMicroseconds(0.5), TimeSpan.FromTicks(7));
Show(time.Add(time), time.Subtract(TimeSpan.Zero), time.Multiply(1.5), time.Divide(3), 2 * time, time / new TimeSpan(1, 0, 0), time.Negate().Duration(), +time, TimeSpan.MinValue, TimeSpan.MaxValue, new TimeSpan(1, 0, 0, 0));
Show(time == -time, time != -time, time < -time, time <= -time, time > -time, time >= -time, time.CompareTo(-time), TimeSpan.Compare(-time, time), time.Equals((object)time), $"{time:g} {time:G} {time:c} {time:d\\.hh\\:mm\\:ss\\.fff} {time:%h}", time.ToString("m'min'FFF"));
Try(() => TimeSpan.MaxValue + time);
Try(() => TimeSpan.FromDays(1e30));
Try(() => time.ToString("hh:mm"));

Debug.Assert(true);
Debug.Assert(number == 1, $"{Loud()}");
Debug.Assert(true, "message", "detail");
Debug.WriteLine("nowhere");
Debug.WriteLine("{0}", 1);
Debug.WriteLineIf(true, "nowhere");
Trace.Assert(true, "message");
Trace.WriteLine(1);
Trace.TraceWarning("nowhere");
Trace.Indent();
Trace.TraceInformation("{0}", 1);
Console.ForegroundColor = ConsoleColor.Red;
Console.BackgroundColor = ConsoleColor.Black;
Console.ResetColor();
Show(RuntimeHelpers.GetHashCode(a) == RuntimeHelpers.GetHashCode(a), RuntimeHelpers.GetHashCode(null));
GC.Collect();
GC.WaitForPendingFinalizers();
GC.KeepAlive(a);
GC.SuppressFinalize(a);
Show(new Random(1).Next(5, 6), Random.Shared.Next(1), new Random().NextInt64(3, 3));
Try(() => new Random().Next(2, 1));
Try(() => new Random().Next(-1));

int thread = Environment.CurrentManagedThreadId;
Show(thread == Thread.CurrentThread.ManagedThreadId);

static string Loud() { Console.WriteLine("evaluated"); return ""; }

static void Try(Func<object?> code)
{
    try { Console.WriteLine(code()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

static void Show(params object?[] values) => Console.WriteLine(string.Join(" | ", values));
static string All<T>(IEnumerable<T> items) => "[" + string.Join(",", items) + "]";

enum Color : byte { Red = 1, Green, Blue = 200 }
[Flags] enum Access { Read = 1, Write = 2, Run = 4, All = 7 }

class Sheep
{
    public string Name = "";
    public Sheep Copy() => (Sheep)MemberwiseClone();
}
