int calls = 0;
var lazy = new Lazy<int>(() => ++calls);
Console.WriteLine($"{lazy} {lazy.IsValueCreated} {lazy.Value} {lazy.Value} {lazy} {new Lazy<string>("given").IsValueCreated} {new Lazy<List<int>>().Value.Count}");
foreach (var mode in new[] { LazyThreadSafetyMode.None, LazyThreadSafetyMode.PublicationOnly, LazyThreadSafetyMode.ExecutionAndPublication })
{
    var failing = new Lazy<int>(() => throw new InvalidOperationException("attempt " + ++calls), mode);
    Try(() => _ = failing.Value);
    Try(() => _ = failing.Value);
}
lazy = new Lazy<int>(() => lazy.Value, isThreadSafe: true);
Try(() => _ = lazy.Value);

List<int> list = null;
string text = null;
object gate = null;
bool isReady = false;
int number = 0;
LazyInitializer.EnsureInitialized(ref list).Add(1);
Console.WriteLine($"{LazyInitializer.EnsureInitialized(ref list, () => new List<int>()).Count} {LazyInitializer.EnsureInitialized(ref text, ref gate, () => "made")}");
Console.WriteLine($"{LazyInitializer.EnsureInitialized(ref number, ref isReady, ref gate, () => 5)} {LazyInitializer.EnsureInitialized(ref number, ref isReady, ref gate)} {isReady}");
text = null;
Try(() => LazyInitializer.EnsureInitialized(ref text, () => null));

var local = new ThreadLocal<int>(() => 10, trackAllValues: true);
Console.WriteLine($"{local.IsValueCreated} {local.Value++} {local.IsValueCreated} {local}");
Counter.mine = 3;
Elsewhere(() => Console.WriteLine($"{local.Value} {Counter.mine++} {Counter.mine}"));
Console.WriteLine($"{Counter.mine} {string.Join(",", local.Values)} {new ThreadLocal<string>().Value == null}");
Try(() => _ = new ThreadLocal<int>().Values);
local.Dispose();
try { _ = local.Value; }
catch (ObjectDisposedException) { Console.WriteLine("disposed"); }

var flowing = new AsyncLocal<string>();
flowing.Value = "outer";
async Task Change()
{
    flowing.Value = "inner";
    await Task.Yield();
    Console.WriteLine(flowing.Value);
}
await Change();
Elsewhere(() => Console.WriteLine(flowing.Value));
Console.WriteLine(await Task.Run(() => flowing.Value));
Task<bool> cut;
using (ExecutionContext.SuppressFlow()) cut = Task.Run(() => flowing.Value == null);
Console.WriteLine($"{await cut} {ExecutionContext.IsFlowSuppressed()}");
var captured = ExecutionContext.Capture();
flowing.Value = "later";
ExecutionContext.Run(captured, state => Console.WriteLine($"{state} {flowing.Value}"), "in");
var watched = new AsyncLocal<int>(change => Console.WriteLine($"{change.PreviousValue} to {change.CurrentValue} {change.ThreadContextChanged}"));
ExecutionContext.Run(captured, _ => watched.Value = 2, null);

static void Try(Action action)
{
    try { action(); Console.WriteLine("no exception"); }
    catch (ArgumentException e) { Console.WriteLine($"{e.GetType().Name} of {e.ParamName}"); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}

static void Elsewhere(Action action)
{
    var thread = new Thread(() => action());
    thread.Start();
    thread.Join();
}

static class Counter
{
    [ThreadStatic] public static int mine;
}
