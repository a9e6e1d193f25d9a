var gate = new ManualResetEventSlim();
var thread = new Thread(argument =>
{
    Console.WriteLine($"{argument} {Thread.CurrentThread.Name} {Thread.CurrentThread.IsBackground} {Thread.CurrentThread.IsThreadPoolThread}");
    Console.WriteLine(Thread.CurrentThread.ThreadState);
    gate.Wait();
}, 1 << 20) { Name = "worker", IsBackground = true, Priority = ThreadPriority.Lowest };
Console.WriteLine($"{thread.IsAlive} {thread.ThreadState} {thread.Priority}");
Try(() => thread.Join());
thread.Start("hello");
bool alive = thread.IsAlive, joined = thread.Join(0) || thread.Join(TimeSpan.FromMilliseconds(2));
gate.Set();
thread.Join();
Console.WriteLine($"{alive} {joined} {thread.IsAlive} {thread.ThreadState} {thread.Join(0)}");
Console.WriteLine($"{thread.ManagedThreadId == Environment.CurrentManagedThreadId} {Thread.CurrentThread.IsBackground}");
Try(() => thread.Start());
Try(() => thread.IsBackground = false);
Try(() => _ = thread.Priority);
Try(() => new Thread(() => { }).Start(1));
Try(() => new Thread((ThreadStart)null));
Try(() => Thread.Sleep(-2));
Try(() => thread.Join(TimeSpan.FromMilliseconds(-2)));
Thread.Sleep(0);
Thread.Sleep(TimeSpan.FromMilliseconds(1));
Thread.SpinWait(3);
Thread.Yield();
Thread.MemoryBarrier();
Console.WriteLine($"{Timeout.Infinite} {Timeout.InfiniteTimeSpan.TotalMilliseconds}");

var done = new SemaphoreSlim(0);
void Say(object text)
{
    Console.WriteLine($"{text} {Thread.CurrentThread.IsThreadPoolThread}");
    done.Release();
}
ThreadPool.QueueUserWorkItem(Say);
done.Wait();
ThreadPool.QueueUserWorkItem(Say, "state");
done.Wait();
ThreadPool.QueueUserWorkItem(n => Say(n + 1), 41, preferLocal: true);
done.Wait();
ThreadPool.UnsafeQueueUserWorkItem(Say, "unsafe");
done.Wait();
Try(() => ThreadPool.QueueUserWorkItem(null));

var signal = new AutoResetEvent(false);
var registered = ThreadPool.RegisterWaitForSingleObject(signal, (state, timedOut) => Say($"{state} {timedOut}"), "signal", Timeout.Infinite, executeOnlyOnce: true);
signal.Set();
done.Wait();
Console.WriteLine($"{registered.Unregister(null)} {signal.WaitOne(0)}");
ThreadPool.RegisterWaitForSingleObject(signal, (state, timedOut) => Say(timedOut), null, TimeSpan.FromMilliseconds(1), true);
done.Wait();

static void Try(Action action)
{
    try { action(); Console.WriteLine("no exception"); }
    catch (ArgumentException e) { Console.WriteLine($"{e.GetType().Name} of {e.ParamName}"); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}
