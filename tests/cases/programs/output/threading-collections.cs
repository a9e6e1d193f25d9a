using System.Collections.Concurrent;

var numbers = new ConcurrentDictionary<int, string> { [3] = "c", [1] = "a" };
Console.WriteLine($"{numbers.GetOrAdd(2, "b")} {numbers.GetOrAdd(4, (key, suffix) => key + suffix, "!")} {numbers.AddOrUpdate(1, key => "new", (key, old) => old + "+")}");
Console.WriteLine($"{numbers.AddOrUpdate(5, (key, n) => "n" + n, (key, old, n) => old, 9)} {string.Join(",", numbers.Keys)} {string.Join(",", numbers.Values)} {string.Join("", numbers)}");
Console.WriteLine($"{numbers.TryRemove(KeyValuePair.Create(3, "x"))} {numbers.TryRemove(KeyValuePair.Create(3, "c"))} {numbers.ContainsKey(3)} {numbers.TryGetValue(2, out var found)} {found} {numbers.ToArray().Length}");
Try(() => _ = numbers[9]);
Try(() => ((IDictionary<int, string>)numbers).Add(1, "again"));
numbers.Clear();
Console.WriteLine($"{numbers.IsEmpty} {numbers.Count}");

var points = new ConcurrentDictionary<Point, Point>([KeyValuePair.Create(new Point(1), new Point(2))]);
Console.WriteLine($"{points.TryAdd(new Point(1), null)} {points.TryUpdate(new Point(1), new Point(3), new Point(2))} {points[new Point(1)]} {points.TryRemove(new Point(1), out _)} {points.Count}");
Try(() => points.TryAdd(null, null));
var names = new ConcurrentDictionary<string, int>(StringComparer.OrdinalIgnoreCase) { ["Ann"] = 1 };
names["ANN"]++;
Console.WriteLine(names.Single());

var queue = new ConcurrentQueue<int>([1, 2, 3]);
var copied = new int[4];
queue.CopyTo(copied, 1);
Console.WriteLine($"{queue.TryDequeue(out int head)} {head} {string.Join("", queue.ToArray())} {string.Join("", copied)}");
queue.Clear();
Console.WriteLine($"{queue.TryPeek(out head)} {head} {queue.IsEmpty}");
var stack = new ConcurrentStack<int>([1, 2]);
stack.PushRange([7, 8, 9], 1, 2);
Console.WriteLine($"{stack.TryPeek(out head)} {head} {stack.Count} {stack.TryPopRange(copied, 1, 3)} {string.Join("", copied)}");
var bag = new ConcurrentBag<int>([1, 2]) { 3 };
Console.WriteLine($"{string.Join("", bag)} {bag.TryPeek(out head)} {head} {bag.TryTake(out head)} {head} {bag.Count}");
var thief = new Thread(() => bag.TryTake(out head));
thief.Start();
thief.Join();
Console.WriteLine(head);

var blocking = new BlockingCollection<int>(new ConcurrentStack<int>(), 2) { 1, 2 };
Console.WriteLine($"{blocking.TryAdd(3)} {blocking.TryAdd(3, 1)} {blocking.Count} {blocking.BoundedCapacity} {string.Join("", blocking)} {blocking.Take()}");
Try(() => blocking.Take(new CancellationToken(true)));
var empty = new BlockingCollection<int>();
Console.WriteLine($"{empty.TryTake(out head, TimeSpan.FromMilliseconds(1))} {BlockingCollection<int>.TakeFromAny([empty, blocking], out head)} {head} {BlockingCollection<int>.TryTakeFromAny([empty, blocking], out head)}");
blocking.Add(4);
blocking.CompleteAdding();
Try(() => blocking.Add(5));
Try(() => blocking.TryAdd(5));
Console.WriteLine($"{blocking.IsAddingCompleted} {blocking.IsCompleted} {blocking.GetConsumingEnumerable().Sum()} {blocking.IsCompleted}");
Try(() => blocking.Take());
blocking.Dispose();
try { _ = blocking.Count; }
catch (ObjectDisposedException) { Console.WriteLine("disposed"); }

static void Try(Action action)
{
    try { action(); Console.WriteLine("no exception"); }
    catch (ArgumentException e) { Console.WriteLine($"{e.GetType().Name} of {e.ParamName}"); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}

record Point(int X);
