using System.Collections;
using System.Collections.ObjectModel;

var list = new List<int>(4) { 5, 3, 8, 3, 1 };
Show(list.Contains(8), list.IndexOf(3), list.IndexOf(3, 2), list.LastIndexOf(3), list.Exists(n => n > 8), list.TrueForAll(n => n > 0), list.Find(n => n < 4), list.FindLast(n => n > 4), list.FindIndex(n => n == 8), list.FindIndex(2, n => n == 3), list.FindLastIndex(n => n > 9));
Show(All(list.FindAll(n => n != 3)), All(list.ConvertAll(n => n / 2.0)), All(list.GetRange(1, 2)), All(list[1..^1]), list[^1], All(list.ToArray()), new List<int> { 1, 4, 6 }.BinarySearch(5), ((ICollection)list).SyncRoot == list, ((ICollection<int>)list).IsReadOnly);
var target = new int[7];
list.CopyTo(target);
list.CopyTo(target, 2);
list.CopyTo(0, target, 6, 1);
Show(All(target));

Action<List<int>>[] changes =
[
    x => x.Add(0), x => x[0] = 9, x => x[5] = 9, x => x.AddRange(x), x => x.AddRange([]), x => x.AddRange(Enumerable.Range(0, 2).Where(n => true)), x => x.Insert(5, 7), x => x.Insert(6, 7),
    x => x.InsertRange(1, [0, 0]), x => x.InsertRange(9, [0]), x => x.Remove(3), x => x.Remove(4), x => x.RemoveAt(0), x => x.RemoveAt(-1), x => x.RemoveRange(1, 3), x => x.RemoveRange(3, 3),
    x => x.RemoveAll(n => n == 3), x => x.RemoveAll(n => x.Contains(n + 2) && n > 5), x => x.Clear(), x => x.Reverse(), x => x.Reverse(0, 2), x => x.Sort(), x => x.Sort((p, q) => q - p), x => x.Sort(Comparer<int>.Default),
    x => x.Sort(1, 3, null), x => x.ForEach(x.Add),
];
foreach (var change in changes)
{
    var copy = new List<int>(list);
    var walk = copy.GetEnumerator();
    Try(() => { change(copy); return All(copy); });
    Try(() => walk.MoveNext());
}

ReadOnlyCollection<int> view = list.AsReadOnly();
list.Add(2);
Show(view.Count, view[5], view.Contains(2), view.IndexOf(8), All(view), All(view.ToList()), ((IList<int>)list).AsReadOnly().Count);
Do(() => ((IList<int>)view).Add(1));

var queue = new Queue<string>(["a", "b"]);
queue.Enqueue("c");
Show(queue.Dequeue(), queue.Peek(), queue.TryPeek(out var front), front, queue.Contains("c"), All(queue), All(queue.ToArray()), queue.TryDequeue(out front), front, queue.Count);
Do(() => { foreach (string item in queue) queue.Enqueue(item); });
queue.Clear();
queue.TrimExcess();
Try(queue.Dequeue);
Try(queue.Peek);

var stack = new Stack<int>([1, 2]);
stack.Push(3);
stack.CopyTo(target, 0);
Show(All(target), All(stack), All(stack.ToArray()), stack.Pop(), stack.Peek(), stack.TryPeek(out int top), top, stack.Contains(3), stack.TryPop(out top), top, stack.Count);
Do(() => { foreach (int item in stack) stack.Pop(); });
stack.Clear();
Try(() => stack.Pop());

// Long enough to cross every change of room.
var line = new Queue<int>(2);
long sum = 0;
for (int i = 0; i < 300; i++)
{
    if (i < 200) line.Enqueue(i);
    if ((i % 3 == 0 || i > 150) && line.TryDequeue(out int taken)) sum = sum * 3 % 1000003 + taken;
}
Show(sum, line.Count);

var linked = new LinkedList<string>(["b", "d"]);
var first = linked.AddFirst("a");
linked.AddBefore(linked.Last!, "c");
linked.AddAfter(linked.AddLast("e"), "b");
linked.Remove(first);
Show(first.List == null, first.Next == null, linked.Find("b")!.Next!.Value, linked.FindLast("b")!.Previous!.Value, linked.First!.Previous == null, linked.Contains("e"), linked.Remove("d"), linked.Remove("z"));
linked.AddLast(first);
linked.AddFirst(new LinkedListNode<string>("y"));
linked.AddBefore(first, new LinkedListNode<string>("p"));
linked.AddAfter(first, new LinkedListNode<string>("q"));
first.Value = "A";
linked.RemoveFirst();
linked.RemoveLast();
Show(All(linked), All(linked.ToArray()), linked.Count);
Do(() => linked.AddLast(first));
Do(() => new LinkedList<string>().Remove(first));
Do(() => { foreach (string item in linked) linked.RemoveLast(); });
linked.Clear();
Do(linked.RemoveFirst);

var heap = new PriorityQueue<int, int>(Enumerable.Range(0, 12).Select(n => (n, n * 5 % 3)));
for (int i = 12; i < 24; i++) heap.Enqueue(i, i % 4);
heap.EnqueueRange([(24, 0), (25, 1)]);
Show(heap.Peek(), heap.TryPeek(out _, out int priority), priority, heap.EnqueueDequeue(26, 0), heap.EnqueueDequeue(27, 2), All(heap.UnorderedItems.Take(5)), heap.Comparer.Compare(1, 2));
while (heap.Count > 0) Console.Write(heap.Dequeue() + " ");
Try(() => heap.Dequeue());
var greatest = new PriorityQueue<char, int>(4, Comparer<int>.Create((p, q) => q - p));
greatest.Enqueue('a', 1);
greatest.Enqueue('b', 2);
Show(greatest.TryDequeue(out char letter, out _), letter);
greatest.Clear();

static void Try(Func<object?> code)
{
    try { Console.WriteLine(code()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}

static void Do(Action code) => Try(() => { code(); return "done"; });
static void Show(params object?[] values) => Console.WriteLine(string.Join(" | ", values));
static string All<T>(IEnumerable<T> items) => "[" + string.Join(",", items) + "]";
