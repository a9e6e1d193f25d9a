object gate = new();
bool taken = false;
Monitor.Enter(gate, ref taken);
Try(() => Monitor.Enter(gate, ref taken));
Elsewhere(() =>
{
    bool got = false;
    Monitor.TryEnter(gate, TimeSpan.FromMilliseconds(1), ref got);
    Console.WriteLine($"{taken} {got} {Monitor.TryEnter(gate)} {Monitor.IsEntered(gate)}");
    Try(() => Monitor.Exit(gate));
    Try(() => Monitor.Wait(gate));
    Try(() => Monitor.PulseAll(gate));
});
Console.WriteLine($"{Monitor.Wait(gate, 0)} {Monitor.Wait(gate, TimeSpan.FromMilliseconds(1))}");
Monitor.Exit(gate);
Try(() => Monitor.TryEnter(gate, -2));

var modern = new Lock();
Try(modern.Exit);
Console.WriteLine($"{modern.TryEnter(1)} {modern.TryEnter(TimeSpan.Zero)}");
modern.Exit();
Elsewhere(() => Console.WriteLine(modern.TryEnter(1)));
modern.Exit();

var mutex = new Mutex(initiallyOwned: true);
Console.WriteLine(mutex.WaitOne());
mutex.ReleaseMutex();
Elsewhere(() => Console.WriteLine(mutex.WaitOne(0)));
mutex.ReleaseMutex();
try { mutex.ReleaseMutex(); }
catch (ApplicationException) { Console.WriteLine("not the owner"); }
Elsewhere(() => mutex.WaitOne());
Try(() => mutex.WaitOne());
mutex.ReleaseMutex();

var spin = new SpinLock(enableThreadOwnerTracking: true);
taken = false;
spin.Enter(ref taken);
Console.WriteLine($"{taken} {spin.IsHeld} {spin.IsHeldByCurrentThread} {spin.IsThreadOwnerTrackingEnabled}");
Try(() => spin.Enter(ref taken));
Try(() => spin.Enter(ref taken));
Elsewhere(() =>
{
    bool got = false;
    spin.TryEnter(1, ref got);
    Console.WriteLine($"{got} {spin.IsHeldByCurrentThread}");
    Try(() => spin.Exit());
});
var copy = spin;
spin.Exit(useMemoryBarrier: false);
Console.WriteLine($"{spin.IsHeld} {copy.IsHeld}");
var untracked = new SpinLock(false);
taken = false;
untracked.TryEnter(ref taken);
Try(() => _ = untracked.IsHeldByCurrentThread);
Elsewhere(() => untracked.Exit());
Console.WriteLine($"{taken} {untracked.IsHeld}");

var wait = new SpinWait();
for (int i = 0; i < 11; i++) wait.SpinOnce();
Console.WriteLine($"{wait.Count} {wait.NextSpinWillYield}");
wait.Reset();
int tests = 0;
SpinWait.SpinUntil(() => ++tests == 3);
Console.WriteLine($"{wait.Count} {tests} {SpinWait.SpinUntil(() => false, 0)} {SpinWait.SpinUntil(() => false, 2)}");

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
