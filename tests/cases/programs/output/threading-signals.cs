var canceled = new CancellationToken(true);

var slim = new ManualResetEventSlim(false, 10);
Console.WriteLine($"{slim.IsSet} {slim.Wait(0)} {slim.Wait(TimeSpan.FromMilliseconds(1))} {slim.WaitHandle.WaitOne(0)}");
slim.Set();
Console.WriteLine($"{slim.IsSet} {slim.Wait(0)} {slim.WaitHandle.WaitOne(0)}");
Try(() => slim.Wait(canceled));
slim.Reset();
slim.Dispose();
Try(() => slim.Wait());
Try(slim.Reset);
Try(slim.Set);

var countdown = new CountdownEvent(2);
countdown.AddCount();
Console.WriteLine($"{countdown.Signal()} {countdown.CurrentCount} {countdown.InitialCount} {countdown.Wait(1)} {countdown.TryAddCount(2)}");
Try(() => countdown.Signal(5));
Console.WriteLine($"{countdown.Signal(4)} {countdown.IsSet} {countdown.Wait(0)} {countdown.TryAddCount()} {countdown.WaitHandle.WaitOne(0)}");
Try(countdown.AddCount);
Try(() => countdown.Signal());
countdown.Reset();
Console.WriteLine(countdown.CurrentCount);
countdown.Reset(7);
Console.WriteLine(countdown.InitialCount);
countdown.Dispose();
Try(() => countdown.Signal());

var semaphore = new Semaphore(1, 2);
Console.WriteLine($"{semaphore.WaitOne()} {semaphore.WaitOne(1)} {semaphore.Release(2)}");
Try(() => semaphore.Release());
Try(() => new Semaphore(-1, 2));

var auto = new EventWaitHandle(false, EventResetMode.AutoReset);
Console.WriteLine($"{WaitHandle.SignalAndWait(auto, semaphore)} {WaitHandle.WaitAll([auto, semaphore])} {WaitHandle.WaitAny([auto, semaphore], TimeSpan.Zero)}");
Try(() => WaitHandle.WaitAny([]));
try { WaitHandle.WaitAll([auto, auto], 0); }
catch (DuplicateWaitObjectException) { Console.WriteLine("twice"); }
auto.Close();
Try(() => auto.Set());
Try(() => auto.WaitOne());

var permits = new SemaphoreSlim(1, 2);
Console.WriteLine($"{permits.AvailableWaitHandle.WaitOne(0)} {permits.Wait(0)} {permits.Wait(1)} {permits.CurrentCount}");
Task first = permits.WaitAsync(), second = permits.WaitAsync();
Console.WriteLine($"{permits.Release()} {first.IsCompleted} {second.IsCompleted} {permits.Release(2)} {second.IsCompleted} {permits.CurrentCount}");
Try(() => permits.Release(2));
Try(() => permits.Release(0));
Try(() => permits.Wait(canceled));
Console.WriteLine($"{permits.WaitAsync(canceled).Status} {permits.WaitAsync(0).Result} {permits.WaitAsync(0).Result} {permits.WaitAsync(1).Result}");
var source = new CancellationTokenSource();
Task hasty = permits.WaitAsync(source.Token);
source.Cancel();
Try(() => hasty.GetAwaiter().GetResult());
Console.WriteLine($"{hasty.Status} {permits.Release()} {permits.CurrentCount}");
permits.Dispose();
Try(() => permits.Wait());
Try(() => permits.Release());
Try(() => new SemaphoreSlim(2, 1));

var barrier = new Barrier(2, b => Console.WriteLine($"phase {b.CurrentPhaseNumber} ends"));
Console.WriteLine($"{barrier.SignalAndWait(1)} {barrier.ParticipantsRemaining} {barrier.ParticipantCount}");
var partner = new Thread(() => barrier.SignalAndWait());
partner.Start();
barrier.SignalAndWait();
partner.Join();
Console.WriteLine($"{barrier.CurrentPhaseNumber} {barrier.AddParticipants(2)} {barrier.ParticipantCount}");
barrier.RemoveParticipants(3);
barrier.SignalAndWait();
Try(() => barrier.SignalAndWait(canceled));
barrier.RemoveParticipant();
Try(() => barrier.SignalAndWait());
Try(barrier.RemoveParticipant);
try { new Barrier(1, b => b.SignalAndWait()).SignalAndWait(); }
catch (BarrierPostPhaseException e) { Console.WriteLine($"{e.Message} {e.InnerException.Message}"); }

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
