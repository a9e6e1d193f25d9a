// Each public member of the concurrency library compiles, with the names and types that .NET gives it. None is run.
using System.Collections.Concurrent;
using System.Threading.Channels;
using System.Runtime.CompilerServices;

if (args.Length > 0)
{
    { bool r = default(WaitHandle).WaitOne(); }
    { bool r = default(WaitHandle).WaitOne(timeout: default(TimeSpan)); }
    { bool r = default(WaitHandle).WaitOne(timeout: default(TimeSpan), exitContext: default(bool)); }
    { bool r = default(WaitHandle).WaitOne(millisecondsTimeout: default(int), exitContext: default(bool)); }
    { bool r = default(WaitHandle).WaitOne(millisecondsTimeout: default(int)); }
    { int r = WaitHandle.WaitAny(waitHandles: default(WaitHandle[])); }
    { int r = WaitHandle.WaitAny(waitHandles: default(WaitHandle[]), timeout: default(TimeSpan)); }
    { int r = WaitHandle.WaitAny(waitHandles: default(WaitHandle[]), timeout: default(TimeSpan), exitContext: default(bool)); }
    { int r = WaitHandle.WaitAny(waitHandles: default(WaitHandle[]), millisecondsTimeout: default(int), exitContext: default(bool)); }
    { int r = WaitHandle.WaitAny(waitHandles: default(WaitHandle[]), millisecondsTimeout: default(int)); }
    { bool r = WaitHandle.WaitAll(waitHandles: default(WaitHandle[])); }
    { bool r = WaitHandle.WaitAll(waitHandles: default(WaitHandle[]), timeout: default(TimeSpan)); }
    { bool r = WaitHandle.WaitAll(waitHandles: default(WaitHandle[]), timeout: default(TimeSpan), exitContext: default(bool)); }
    { bool r = WaitHandle.WaitAll(waitHandles: default(WaitHandle[]), millisecondsTimeout: default(int), exitContext: default(bool)); }
    { bool r = WaitHandle.WaitAll(waitHandles: default(WaitHandle[]), millisecondsTimeout: default(int)); }
    { bool r = WaitHandle.SignalAndWait(toSignal: default(WaitHandle), toWaitOn: default(WaitHandle)); }
    { bool r = WaitHandle.SignalAndWait(toSignal: default(WaitHandle), toWaitOn: default(WaitHandle), timeout: default(TimeSpan), exitContext: default(bool)); }
    { bool r = WaitHandle.SignalAndWait(toSignal: default(WaitHandle), toWaitOn: default(WaitHandle), millisecondsTimeout: default(int), exitContext: default(bool)); }
    { default(WaitHandle).Close(); }
    { default(WaitHandle).Dispose(); }
    { new ThreadLocal<string>(); }
    { new ThreadLocal<string>(trackAllValues: default(bool)); }
    { new ThreadLocal<string>(valueFactory: default(Func<string>)); }
    { new ThreadLocal<string>(valueFactory: default(Func<string>), trackAllValues: default(bool)); }
    _ = default(ThreadLocal<string>).IsValueCreated;
    _ = default(ThreadLocal<string>).Value;
    _ = default(ThreadLocal<string>).Values;
    { string r = default(ThreadLocal<string>).ToString(); }
    { default(ThreadLocal<string>).Dispose(); }
    _ = default(Lock).IsHeldByCurrentThread;
    { default(Lock).Enter(); }
    { bool r = default(Lock).TryEnter(); }
    { bool r = default(Lock).TryEnter(millisecondsTimeout: default(int)); }
    { bool r = default(Lock).TryEnter(timeout: default(TimeSpan)); }
    { default(Lock).Exit(); }
    { _ = default(Lock).EnterScope(); }
    { new ManualResetEventSlim(); }
    { new ManualResetEventSlim(initialState: default(bool)); }
    { new ManualResetEventSlim(initialState: default(bool), spinCount: default(int)); }
    _ = default(ManualResetEventSlim).SpinCount;
    _ = default(ManualResetEventSlim).IsSet;
    _ = default(ManualResetEventSlim).WaitHandle;
    { default(ManualResetEventSlim).Set(); }
    { default(ManualResetEventSlim).Reset(); }
    { default(ManualResetEventSlim).Wait(); }
    { default(ManualResetEventSlim).Wait(cancellationToken: default(CancellationToken)); }
    { bool r = default(ManualResetEventSlim).Wait(millisecondsTimeout: default(int)); }
    { bool r = default(ManualResetEventSlim).Wait(timeout: default(TimeSpan)); }
    { bool r = default(ManualResetEventSlim).Wait(timeout: default(TimeSpan), cancellationToken: default(CancellationToken)); }
    { bool r = default(ManualResetEventSlim).Wait(millisecondsTimeout: default(int), cancellationToken: default(CancellationToken)); }
    { default(ManualResetEventSlim).Dispose(); }
    { new Mutex(); }
    { new Mutex(initiallyOwned: default(bool)); }
    { default(Mutex).ReleaseMutex(); }
    { Monitor.Enter(obj: default(object)); }
    { bool v1 = default; Monitor.Enter(obj: default(object), lockTaken: ref v1); }
    { bool r = Monitor.TryEnter(obj: default(object)); }
    { bool r = Monitor.TryEnter(obj: default(object), timeout: default(TimeSpan)); }
    { bool r = Monitor.TryEnter(obj: default(object), millisecondsTimeout: default(int)); }
    { bool v1 = default; Monitor.TryEnter(obj: default(object), lockTaken: ref v1); }
    { bool v2 = default; Monitor.TryEnter(obj: default(object), timeout: default(TimeSpan), lockTaken: ref v2); }
    { bool v2 = default; Monitor.TryEnter(obj: default(object), millisecondsTimeout: default(int), lockTaken: ref v2); }
    { Monitor.Exit(obj: default(object)); }
    { bool r = Monitor.IsEntered(obj: default(object)); }
    { bool r = Monitor.Wait(obj: default(object)); }
    { bool r = Monitor.Wait(obj: default(object), timeout: default(TimeSpan)); }
    { bool r = Monitor.Wait(obj: default(object), timeout: default(TimeSpan), exitContext: default(bool)); }
    { bool r = Monitor.Wait(obj: default(object), millisecondsTimeout: default(int), exitContext: default(bool)); }
    { bool r = Monitor.Wait(obj: default(object), millisecondsTimeout: default(int)); }
    { Monitor.Pulse(obj: default(object)); }
    { Monitor.PulseAll(obj: default(object)); }
    { object v0 = default; object r = LazyInitializer.EnsureInitialized<object>(target: ref v0); }
    { object v0 = default; object r = LazyInitializer.EnsureInitialized<object>(target: ref v0, valueFactory: default(Func<object>)); }
    { object v0 = default; object v1 = default; object r = LazyInitializer.EnsureInitialized<object>(target: ref v0, syncLock: ref v1, valueFactory: default(Func<object>)); }
    { object v0 = default; bool v1 = default; object v2 = default; object r = LazyInitializer.EnsureInitialized<object>(target: ref v0, initialized: ref v1, syncLock: ref v2); }
    { object v0 = default; bool v1 = default; object v2 = default; object r = LazyInitializer.EnsureInitialized<object>(target: ref v0, initialized: ref v1, syncLock: ref v2, valueFactory: default(Func<object>)); }
    { new SemaphoreSlim(initialCount: default(int)); }
    { new SemaphoreSlim(initialCount: default(int), maxCount: default(int)); }
    _ = default(SemaphoreSlim).CurrentCount;
    _ = default(SemaphoreSlim).AvailableWaitHandle;
    { default(SemaphoreSlim).Wait(); }
    { default(SemaphoreSlim).Wait(cancellationToken: default(CancellationToken)); }
    { bool r = default(SemaphoreSlim).Wait(millisecondsTimeout: default(int)); }
    { bool r = default(SemaphoreSlim).Wait(timeout: default(TimeSpan)); }
    { bool r = default(SemaphoreSlim).Wait(timeout: default(TimeSpan), cancellationToken: default(CancellationToken)); }
    { bool r = default(SemaphoreSlim).Wait(millisecondsTimeout: default(int), cancellationToken: default(CancellationToken)); }
    { Task r = default(SemaphoreSlim).WaitAsync(); }
    { Task r = default(SemaphoreSlim).WaitAsync(cancellationToken: default(CancellationToken)); }
    { Task<bool> r = default(SemaphoreSlim).WaitAsync(millisecondsTimeout: default(int)); }
    { Task<bool> r = default(SemaphoreSlim).WaitAsync(timeout: default(TimeSpan)); }
    { Task<bool> r = default(SemaphoreSlim).WaitAsync(timeout: default(TimeSpan), cancellationToken: default(CancellationToken)); }
    { Task<bool> r = default(SemaphoreSlim).WaitAsync(millisecondsTimeout: default(int), cancellationToken: default(CancellationToken)); }
    { int r = default(SemaphoreSlim).Release(); }
    { int r = default(SemaphoreSlim).Release(releaseCount: default(int)); }
    { default(SemaphoreSlim).Dispose(); }
    { new EventWaitHandle(initialState: default(bool), mode: default(EventResetMode)); }
    { bool r = default(EventWaitHandle).Set(); }
    { bool r = default(EventWaitHandle).Reset(); }
    { new AutoResetEvent(initialState: default(bool)); }
    { new ManualResetEvent(initialState: default(bool)); }
    { new CountdownEvent(initialCount: default(int)); }
    _ = default(CountdownEvent).CurrentCount;
    _ = default(CountdownEvent).InitialCount;
    _ = default(CountdownEvent).IsSet;
    _ = default(CountdownEvent).WaitHandle;
    { bool r = default(CountdownEvent).Signal(); }
    { bool r = default(CountdownEvent).Signal(signalCount: default(int)); }
    { default(CountdownEvent).AddCount(); }
    { default(CountdownEvent).AddCount(signalCount: default(int)); }
    { bool r = default(CountdownEvent).TryAddCount(); }
    { bool r = default(CountdownEvent).TryAddCount(signalCount: default(int)); }
    { default(CountdownEvent).Reset(); }
    { default(CountdownEvent).Reset(count: default(int)); }
    { default(CountdownEvent).Wait(); }
    { default(CountdownEvent).Wait(cancellationToken: default(CancellationToken)); }
    { bool r = default(CountdownEvent).Wait(millisecondsTimeout: default(int)); }
    { bool r = default(CountdownEvent).Wait(timeout: default(TimeSpan)); }
    { bool r = default(CountdownEvent).Wait(timeout: default(TimeSpan), cancellationToken: default(CancellationToken)); }
    { bool r = default(CountdownEvent).Wait(millisecondsTimeout: default(int), cancellationToken: default(CancellationToken)); }
    { default(CountdownEvent).Dispose(); }
    { new SpinLock(enableThreadOwnerTracking: default(bool)); }
    _ = default(SpinLock).IsThreadOwnerTrackingEnabled;
    _ = default(SpinLock).IsHeld;
    _ = default(SpinLock).IsHeldByCurrentThread;
    { bool v0 = default; default(SpinLock).Enter(lockTaken: ref v0); }
    { bool v0 = default; default(SpinLock).TryEnter(lockTaken: ref v0); }
    { bool v1 = default; default(SpinLock).TryEnter(timeout: default(TimeSpan), lockTaken: ref v1); }
    { bool v1 = default; default(SpinLock).TryEnter(millisecondsTimeout: default(int), lockTaken: ref v1); }
    { default(SpinLock).Exit(); }
    { default(SpinLock).Exit(useMemoryBarrier: default(bool)); }
    { bool v0 = default; bool r = Volatile.Read(location: ref v0); }
    { byte v0 = default; byte r = Volatile.Read(location: ref v0); }
    { sbyte v0 = default; sbyte r = Volatile.Read(location: ref v0); }
    { short v0 = default; short r = Volatile.Read(location: ref v0); }
    { ushort v0 = default; ushort r = Volatile.Read(location: ref v0); }
    { int v0 = default; int r = Volatile.Read(location: ref v0); }
    { long v0 = default; long r = Volatile.Read(location: ref v0); }
    { uint v0 = default; uint r = Volatile.Read(location: ref v0); }
    { ulong v0 = default; ulong r = Volatile.Read(location: ref v0); }
    { nint v0 = default; nint r = Volatile.Read(location: ref v0); }
    { nuint v0 = default; nuint r = Volatile.Read(location: ref v0); }
    { float v0 = default; float r = Volatile.Read(location: ref v0); }
    { double v0 = default; double r = Volatile.Read(location: ref v0); }
    { string v0 = default; string r = Volatile.Read<string>(location: ref v0); }
    { bool v0 = default; Volatile.Write(location: ref v0, value: default(bool)); }
    { byte v0 = default; Volatile.Write(location: ref v0, value: default(byte)); }
    { sbyte v0 = default; Volatile.Write(location: ref v0, value: default(sbyte)); }
    { short v0 = default; Volatile.Write(location: ref v0, value: default(short)); }
    { ushort v0 = default; Volatile.Write(location: ref v0, value: default(ushort)); }
    { int v0 = default; Volatile.Write(location: ref v0, value: default(int)); }
    { long v0 = default; Volatile.Write(location: ref v0, value: default(long)); }
    { uint v0 = default; Volatile.Write(location: ref v0, value: default(uint)); }
    { ulong v0 = default; Volatile.Write(location: ref v0, value: default(ulong)); }
    { nint v0 = default; Volatile.Write(location: ref v0, value: default(nint)); }
    { nuint v0 = default; Volatile.Write(location: ref v0, value: default(nuint)); }
    { float v0 = default; Volatile.Write(location: ref v0, value: default(float)); }
    { double v0 = default; Volatile.Write(location: ref v0, value: default(double)); }
    { string v0 = default; Volatile.Write<string>(location: ref v0, value: default(string)); }
    { new Barrier(participantCount: default(int)); }
    { new Barrier(participantCount: default(int), postPhaseAction: default(Action<Barrier>)); }
    _ = default(Barrier).ParticipantCount;
    _ = default(Barrier).ParticipantsRemaining;
    _ = default(Barrier).CurrentPhaseNumber;
    { long r = default(Barrier).AddParticipant(); }
    { long r = default(Barrier).AddParticipants(participantCount: default(int)); }
    { default(Barrier).RemoveParticipant(); }
    { default(Barrier).RemoveParticipants(participantCount: default(int)); }
    { default(Barrier).SignalAndWait(); }
    { default(Barrier).SignalAndWait(cancellationToken: default(CancellationToken)); }
    { bool r = default(Barrier).SignalAndWait(millisecondsTimeout: default(int)); }
    { bool r = default(Barrier).SignalAndWait(timeout: default(TimeSpan)); }
    { bool r = default(Barrier).SignalAndWait(timeout: default(TimeSpan), cancellationToken: default(CancellationToken)); }
    { bool r = default(Barrier).SignalAndWait(millisecondsTimeout: default(int), cancellationToken: default(CancellationToken)); }
    { default(Barrier).Dispose(); }
    { new Thread(start: default(ThreadStart)); }
    { new Thread(start: default(ParameterizedThreadStart)); }
    { new Thread(start: default(ThreadStart), maxStackSize: default(int)); }
    { new Thread(start: default(ParameterizedThreadStart), maxStackSize: default(int)); }
    _ = Thread.CurrentThread;
    _ = default(Thread).IsThreadPoolThread;
    _ = default(Thread).IsAlive;
    _ = default(Thread).Name;
    _ = default(Thread).IsBackground;
    _ = default(Thread).Priority;
    _ = default(Thread).ThreadState;
    _ = default(Thread).ManagedThreadId;
    { int r = default(Thread).GetHashCode(); }
    { default(Thread).Start(); }
    { default(Thread).UnsafeStart(); }
    { default(Thread).Start(parameter: default(object)); }
    { default(Thread).UnsafeStart(parameter: default(object)); }
    { default(Thread).Join(); }
    { bool r = default(Thread).Join(timeout: default(TimeSpan)); }
    { bool r = default(Thread).Join(millisecondsTimeout: default(int)); }
    { Thread.Sleep(timeout: default(TimeSpan)); }
    { Thread.Sleep(millisecondsTimeout: default(int)); }
    { default(Thread).Interrupt(); }
    { bool r = Thread.Yield(); }
    { Thread.SpinWait(iterations: default(int)); }
    { Thread.MemoryBarrier(); }
    { Thread.BeginCriticalRegion(); }
    { Thread.EndCriticalRegion(); }
    { Thread.BeginThreadAffinity(); }
    { Thread.EndThreadAffinity(); }
    { int r = Thread.GetCurrentProcessorId(); }
    { int v0 = default; int r = Thread.VolatileRead(address: ref v0); }
    { long v0 = default; long r = Thread.VolatileRead(address: ref v0); }
    { object v0 = default; object r = Thread.VolatileRead(address: ref v0); }
    { int v0 = default; Thread.VolatileWrite(address: ref v0, value: default(int)); }
    { long v0 = default; Thread.VolatileWrite(address: ref v0, value: default(long)); }
    { object v0 = default; Thread.VolatileWrite(address: ref v0, value: default(object)); }
    { default(Thread).Abort(); }
    { new PeriodicTimer(period: default(TimeSpan)); }
    _ = default(PeriodicTimer).Period;
    { ValueTask<bool> r = default(PeriodicTimer).WaitForNextTickAsync(cancellationToken: default(CancellationToken)); }
    { default(PeriodicTimer).Dispose(); }
    { new CancellationToken(canceled: default(bool)); }
    _ = CancellationToken.None;
    _ = default(CancellationToken).CanBeCanceled;
    _ = default(CancellationToken).IsCancellationRequested;
    _ = default(CancellationToken).WaitHandle;
    { default(CancellationToken).ThrowIfCancellationRequested(); }
    { CancellationTokenRegistration r = default(CancellationToken).Register(callback: default(Action)); }
    { CancellationTokenRegistration r = default(CancellationToken).Register(callback: default(Action<object>), state: default(object)); }
    { CancellationTokenRegistration r = default(CancellationToken).Register(callback: default(Action<object, CancellationToken>), state: default(object)); }
    { CancellationTokenRegistration r = default(CancellationToken).UnsafeRegister(callback: default(Action<object>), state: default(object)); }
    { CancellationTokenRegistration r = default(CancellationToken).UnsafeRegister(callback: default(Action<object, CancellationToken>), state: default(object)); }
    { CancellationTokenRegistration r = default(CancellationToken).Register(callback: default(Action<object>), state: default(object), useSynchronizationContext: default(bool)); }
    { CancellationTokenRegistration r = default(CancellationToken).Register(callback: default(Action), useSynchronizationContext: default(bool)); }
    { bool r = default(CancellationToken).Equals(other: default(CancellationToken)); }
    { bool r = default(CancellationToken).Equals(other: default(object)); }
    { int r = default(CancellationToken).GetHashCode(); }
    _ = default(CancellationTokenRegistration).Token;
    { bool r = default(CancellationTokenRegistration).Unregister(); }
    { default(CancellationTokenRegistration).Dispose(); }
    { ValueTask r = default(CancellationTokenRegistration).DisposeAsync(); }
    { bool r = default(CancellationTokenRegistration).Equals(other: default(CancellationTokenRegistration)); }
    { bool r = default(CancellationTokenRegistration).Equals(obj: default(object)); }
    { int r = default(CancellationTokenRegistration).GetHashCode(); }
    _ = default(SpinWait).Count;
    _ = default(SpinWait).NextSpinWillYield;
    { default(SpinWait).SpinOnce(); }
    { default(SpinWait).SpinOnce(sleep1Threshold: default(int)); }
    { default(SpinWait).Reset(); }
    { SpinWait.SpinUntil(condition: default(Func<bool>)); }
    { bool r = SpinWait.SpinUntil(condition: default(Func<bool>), timeout: default(TimeSpan)); }
    { bool r = SpinWait.SpinUntil(condition: default(Func<bool>), millisecondsTimeout: default(int)); }
    { int v0 = default; int r = Interlocked.Increment(location: ref v0); }
    { int v0 = default; int r = Interlocked.Decrement(location: ref v0); }
    { int v0 = default; int r = Interlocked.Add(location1: ref v0, value: default(int)); }
    { int v0 = default; int r = Interlocked.And(location1: ref v0, value: default(int)); }
    { int v0 = default; int r = Interlocked.Or(location1: ref v0, value: default(int)); }
    { long v0 = default; long r = Interlocked.Increment(location: ref v0); }
    { long v0 = default; long r = Interlocked.Decrement(location: ref v0); }
    { long v0 = default; long r = Interlocked.Add(location1: ref v0, value: default(long)); }
    { long v0 = default; long r = Interlocked.And(location1: ref v0, value: default(long)); }
    { long v0 = default; long r = Interlocked.Or(location1: ref v0, value: default(long)); }
    { uint v0 = default; uint r = Interlocked.Increment(location: ref v0); }
    { uint v0 = default; uint r = Interlocked.Decrement(location: ref v0); }
    { uint v0 = default; uint r = Interlocked.Add(location1: ref v0, value: default(uint)); }
    { uint v0 = default; uint r = Interlocked.And(location1: ref v0, value: default(uint)); }
    { uint v0 = default; uint r = Interlocked.Or(location1: ref v0, value: default(uint)); }
    { ulong v0 = default; ulong r = Interlocked.Increment(location: ref v0); }
    { ulong v0 = default; ulong r = Interlocked.Decrement(location: ref v0); }
    { ulong v0 = default; ulong r = Interlocked.Add(location1: ref v0, value: default(ulong)); }
    { ulong v0 = default; ulong r = Interlocked.And(location1: ref v0, value: default(ulong)); }
    { ulong v0 = default; ulong r = Interlocked.Or(location1: ref v0, value: default(ulong)); }
    { long v0 = default; long r = Interlocked.Read(location: ref v0); }
    { ulong v0 = default; ulong r = Interlocked.Read(location: ref v0); }
    { int v0 = default; int r = Interlocked.Exchange(location1: ref v0, value: default(int)); }
    { long v0 = default; long r = Interlocked.Exchange(location1: ref v0, value: default(long)); }
    { uint v0 = default; uint r = Interlocked.Exchange(location1: ref v0, value: default(uint)); }
    { ulong v0 = default; ulong r = Interlocked.Exchange(location1: ref v0, value: default(ulong)); }
    { byte v0 = default; byte r = Interlocked.Exchange(location1: ref v0, value: default(byte)); }
    { sbyte v0 = default; sbyte r = Interlocked.Exchange(location1: ref v0, value: default(sbyte)); }
    { short v0 = default; short r = Interlocked.Exchange(location1: ref v0, value: default(short)); }
    { ushort v0 = default; ushort r = Interlocked.Exchange(location1: ref v0, value: default(ushort)); }
    { float v0 = default; float r = Interlocked.Exchange(location1: ref v0, value: default(float)); }
    { double v0 = default; double r = Interlocked.Exchange(location1: ref v0, value: default(double)); }
    { object v0 = default; object r = Interlocked.Exchange(location1: ref v0, value: default(object)); }
    { string v0 = default; string r = Interlocked.Exchange<string>(location1: ref v0, value: default(string)); }
    { int v0 = default; int r = Interlocked.CompareExchange(location1: ref v0, value: default(int), comparand: default(int)); }
    { long v0 = default; long r = Interlocked.CompareExchange(location1: ref v0, value: default(long), comparand: default(long)); }
    { uint v0 = default; uint r = Interlocked.CompareExchange(location1: ref v0, value: default(uint), comparand: default(uint)); }
    { ulong v0 = default; ulong r = Interlocked.CompareExchange(location1: ref v0, value: default(ulong), comparand: default(ulong)); }
    { byte v0 = default; byte r = Interlocked.CompareExchange(location1: ref v0, value: default(byte), comparand: default(byte)); }
    { sbyte v0 = default; sbyte r = Interlocked.CompareExchange(location1: ref v0, value: default(sbyte), comparand: default(sbyte)); }
    { short v0 = default; short r = Interlocked.CompareExchange(location1: ref v0, value: default(short), comparand: default(short)); }
    { ushort v0 = default; ushort r = Interlocked.CompareExchange(location1: ref v0, value: default(ushort), comparand: default(ushort)); }
    { float v0 = default; float r = Interlocked.CompareExchange(location1: ref v0, value: default(float), comparand: default(float)); }
    { double v0 = default; double r = Interlocked.CompareExchange(location1: ref v0, value: default(double), comparand: default(double)); }
    { object v0 = default; object r = Interlocked.CompareExchange(location1: ref v0, value: default(object), comparand: default(object)); }
    { string v0 = default; string r = Interlocked.CompareExchange<string>(location1: ref v0, value: default(string), comparand: default(string)); }
    { Interlocked.MemoryBarrier(); }
    { new Timer(callback: default(TimerCallback)); }
    { new Timer(callback: default(TimerCallback), state: default(object), dueTime: default(int), period: default(int)); }
    { new Timer(callback: default(TimerCallback), state: default(object), dueTime: default(uint), period: default(uint)); }
    { new Timer(callback: default(TimerCallback), state: default(object), dueTime: default(TimeSpan), period: default(TimeSpan)); }
    { new Timer(callback: default(TimerCallback), state: default(object), dueTime: default(long), period: default(long)); }
    { bool r = default(Timer).Change(dueTime: default(int), period: default(int)); }
    { bool r = default(Timer).Change(dueTime: default(uint), period: default(uint)); }
    { bool r = default(Timer).Change(dueTime: default(TimeSpan), period: default(TimeSpan)); }
    { bool r = default(Timer).Change(dueTime: default(long), period: default(long)); }
    { default(Timer).Dispose(); }
    { bool r = default(Timer).Dispose(notifyObject: default(WaitHandle)); }
    { ValueTask r = default(Timer).DisposeAsync(); }
    { bool r = ThreadPool.QueueUserWorkItem(callBack: default(WaitCallback)); }
    { bool r = ThreadPool.QueueUserWorkItem(callBack: default(WaitCallback), state: default(object)); }
    { bool r = ThreadPool.UnsafeQueueUserWorkItem(callBack: default(WaitCallback), state: default(object)); }
    { bool r = ThreadPool.QueueUserWorkItem<int>(callBack: default(Action<int>), state: default(int), preferLocal: default(bool)); }
    { bool r = ThreadPool.UnsafeQueueUserWorkItem<int>(callBack: default(Action<int>), state: default(int), preferLocal: default(bool)); }
    { bool r = ThreadPool.UnsafeQueueUserWorkItem(callBack: default(IThreadPoolWorkItem), preferLocal: default(bool)); }
    { RegisteredWaitHandle r = ThreadPool.RegisterWaitForSingleObject(waitObject: default(WaitHandle), callBack: default(WaitOrTimerCallback), state: default(object), millisecondsTimeOutInterval: default(int), executeOnlyOnce: default(bool)); }
    { RegisteredWaitHandle r = ThreadPool.RegisterWaitForSingleObject(waitObject: default(WaitHandle), callBack: default(WaitOrTimerCallback), state: default(object), timeout: default(TimeSpan), executeOnlyOnce: default(bool)); }
    { bool r = ThreadPool.SetMinThreads(workerThreads: default(int), completionPortThreads: default(int)); }
    { int v0 = default; int v1 = default; ThreadPool.GetMinThreads(workerThreads: out v0, completionPortThreads: out v1); }
    { int v0 = default; int v1 = default; ThreadPool.GetMaxThreads(workerThreads: out v0, completionPortThreads: out v1); }
    { bool r = ThreadPool.SetMaxThreads(workerThreads: default(int), completionPortThreads: default(int)); }
    { new CancellationTokenSource(); }
    { new CancellationTokenSource(delay: default(TimeSpan)); }
    { new CancellationTokenSource(millisecondsDelay: default(int)); }
    { CancellationTokenSource r = CancellationTokenSource.CreateLinkedTokenSource(token: default(CancellationToken)); }
    { CancellationTokenSource r = CancellationTokenSource.CreateLinkedTokenSource(token1: default(CancellationToken), token2: default(CancellationToken)); }
    { CancellationTokenSource r = CancellationTokenSource.CreateLinkedTokenSource(tokens: default(CancellationToken[])); }
    _ = default(CancellationTokenSource).IsCancellationRequested;
    _ = default(CancellationTokenSource).Token;
    { default(CancellationTokenSource).Cancel(); }
    { default(CancellationTokenSource).Cancel(throwOnFirstException: default(bool)); }
    { Task r = default(CancellationTokenSource).CancelAsync(); }
    { default(CancellationTokenSource).CancelAfter(delay: default(TimeSpan)); }
    { default(CancellationTokenSource).CancelAfter(millisecondsDelay: default(int)); }
    { bool r = default(CancellationTokenSource).TryReset(); }
    { default(CancellationTokenSource).Dispose(); }
    { new Semaphore(initialCount: default(int), maximumCount: default(int)); }
    { int r = default(Semaphore).Release(); }
    { int r = default(Semaphore).Release(releaseCount: default(int)); }
    { bool r = default(RegisteredWaitHandle).Unregister(waitObject: default(WaitHandle)); }
    _ = SynchronizationContext.Current;
    { SynchronizationContext.SetSynchronizationContext(syncContext: default(SynchronizationContext)); }
    { default(SynchronizationContext).Send(d: default(SendOrPostCallback), state: default(object)); }
    { default(SynchronizationContext).Post(d: default(SendOrPostCallback), state: default(object)); }
    { default(SynchronizationContext).OperationStarted(); }
    { default(SynchronizationContext).OperationCompleted(); }
    { SynchronizationContext r = default(SynchronizationContext).CreateCopy(); }
    { new AsyncLocal<string>(); }
    { new AsyncLocal<string>(valueChangedHandler: default(Action<AsyncLocalValueChangedArgs<string>>)); }
    _ = default(AsyncLocal<string>).Value;
    _ = default(AsyncLocalValueChangedArgs<string>).PreviousValue;
    _ = default(AsyncLocalValueChangedArgs<string>).CurrentValue;
    _ = default(AsyncLocalValueChangedArgs<string>).ThreadContextChanged;
    { ExecutionContext r = ExecutionContext.Capture(); }
    { bool r = ExecutionContext.IsFlowSuppressed(); }
    { ExecutionContext.Run(executionContext: default(ExecutionContext), callback: default(ContextCallback), state: default(object)); }
    { ExecutionContext.Restore(executionContext: default(ExecutionContext)); }
    { AsyncFlowControl r = ExecutionContext.SuppressFlow(); }
    { ExecutionContext.RestoreFlow(); }
    { ExecutionContext r = default(ExecutionContext).CreateCopy(); }
    { default(ExecutionContext).Dispose(); }
    { default(AsyncFlowControl).Undo(); }
    { default(AsyncFlowControl).Dispose(); }
    { new SynchronizationLockException(); }
    { new SynchronizationLockException(message: default(string)); }
    { new SynchronizationLockException(message: default(string), innerException: default(Exception)); }
    { new ThreadStateException(); }
    { new ThreadStateException(message: default(string)); }
    { new ThreadStateException(message: default(string), innerException: default(Exception)); }
    { new ThreadInterruptedException(); }
    { new ThreadInterruptedException(message: default(string)); }
    { new ThreadInterruptedException(message: default(string), innerException: default(Exception)); }
    { new SemaphoreFullException(); }
    { new SemaphoreFullException(message: default(string)); }
    { new SemaphoreFullException(message: default(string), innerException: default(Exception)); }
    { new LockRecursionException(); }
    { new LockRecursionException(message: default(string)); }
    { new LockRecursionException(message: default(string), innerException: default(Exception)); }
    { new BarrierPostPhaseException(); }
    { new BarrierPostPhaseException(message: default(string)); }
    { new BarrierPostPhaseException(message: default(string), innerException: default(Exception)); }
    { new BarrierPostPhaseException(innerException: default(Exception)); }
    { new AbandonedMutexException(); }
    { new AbandonedMutexException(message: default(string)); }
    { new AbandonedMutexException(message: default(string), inner: default(Exception)); }
    { new AbandonedMutexException(location: default(int), handle: default(WaitHandle)); }
    _ = default(AbandonedMutexException).MutexIndex;
    _ = default(AbandonedMutexException).Mutex;
    { new ReaderWriterLockSlim(); }
    { new ReaderWriterLockSlim(recursionPolicy: default(LockRecursionPolicy)); }
    _ = default(ReaderWriterLockSlim).RecursionPolicy;
    _ = default(ReaderWriterLockSlim).RecursiveReadCount;
    _ = default(ReaderWriterLockSlim).RecursiveUpgradeCount;
    _ = default(ReaderWriterLockSlim).RecursiveWriteCount;
    _ = default(ReaderWriterLockSlim).IsReadLockHeld;
    _ = default(ReaderWriterLockSlim).IsUpgradeableReadLockHeld;
    _ = default(ReaderWriterLockSlim).IsWriteLockHeld;
    _ = default(ReaderWriterLockSlim).CurrentReadCount;
    _ = default(ReaderWriterLockSlim).WaitingWriteCount;
    _ = default(ReaderWriterLockSlim).WaitingReadCount;
    _ = default(ReaderWriterLockSlim).WaitingUpgradeCount;
    { default(ReaderWriterLockSlim).EnterReadLock(); }
    { bool r = default(ReaderWriterLockSlim).TryEnterReadLock(millisecondsTimeout: default(int)); }
    { bool r = default(ReaderWriterLockSlim).TryEnterReadLock(timeout: default(TimeSpan)); }
    { default(ReaderWriterLockSlim).EnterUpgradeableReadLock(); }
    { bool r = default(ReaderWriterLockSlim).TryEnterUpgradeableReadLock(millisecondsTimeout: default(int)); }
    { bool r = default(ReaderWriterLockSlim).TryEnterUpgradeableReadLock(timeout: default(TimeSpan)); }
    { default(ReaderWriterLockSlim).EnterWriteLock(); }
    { bool r = default(ReaderWriterLockSlim).TryEnterWriteLock(millisecondsTimeout: default(int)); }
    { bool r = default(ReaderWriterLockSlim).TryEnterWriteLock(timeout: default(TimeSpan)); }
    { default(ReaderWriterLockSlim).ExitReadLock(); }
    { default(ReaderWriterLockSlim).ExitUpgradeableReadLock(); }
    { default(ReaderWriterLockSlim).ExitWriteLock(); }
    { default(ReaderWriterLockSlim).Dispose(); }
    _ = default(ChannelReader<string>).Completion;
    _ = default(ChannelReader<string>).CanCount;
    _ = default(ChannelReader<string>).CanPeek;
    _ = default(ChannelReader<string>).Count;
    { string v0 = default; bool r = default(ChannelReader<string>).TryRead(item: out v0); }
    { ValueTask<bool> r = default(ChannelReader<string>).WaitToReadAsync(cancellationToken: default(CancellationToken)); }
    { string v0 = default; bool r = default(ChannelReader<string>).TryPeek(item: out v0); }
    { ValueTask<string> r = default(ChannelReader<string>).ReadAsync(cancellationToken: default(CancellationToken)); }
    { IAsyncEnumerable<string> r = default(ChannelReader<string>).ReadAllAsync(cancellationToken: default(CancellationToken)); }
    { bool r = default(ChannelWriter<string>).TryComplete(error: default(Exception)); }
    { bool r = default(ChannelWriter<string>).TryWrite(item: default(string)); }
    { ValueTask<bool> r = default(ChannelWriter<string>).WaitToWriteAsync(cancellationToken: default(CancellationToken)); }
    { ValueTask r = default(ChannelWriter<string>).WriteAsync(item: default(string), cancellationToken: default(CancellationToken)); }
    { default(ChannelWriter<string>).Complete(error: default(Exception)); }
    { Channel<string> r = Channel.CreateUnbounded<string>(); }
    { Channel<string> r = Channel.CreateBounded<string>(capacity: default(int)); }
    { Channel<string> r = Channel.CreateBounded<string>(options: default(BoundedChannelOptions)); }
    { Channel<string> r = Channel.CreateUnbounded<string>(options: default(UnboundedChannelOptions)); }
    { Channel<string> r = Channel.CreateBounded<string>(options: default(BoundedChannelOptions), itemDropped: default(Action<string>)); }
    _ = default(Channel<int, int>).Reader;
    _ = default(Channel<int, int>).Writer;
    _ = default(ChannelOptions).SingleWriter;
    _ = default(ChannelOptions).SingleReader;
    _ = default(ChannelOptions).AllowSynchronousContinuations;
    { new BoundedChannelOptions(capacity: default(int)); }
    _ = default(BoundedChannelOptions).Capacity;
    _ = default(BoundedChannelOptions).FullMode;
    { new ChannelClosedException(); }
    { new ChannelClosedException(message: default(string)); }
    { new ChannelClosedException(innerException: default(Exception)); }
    { new ChannelClosedException(message: default(string), innerException: default(Exception)); }
    { new TaskCanceledException(); }
    { new TaskCanceledException(message: default(string)); }
    { new TaskCanceledException(message: default(string), innerException: default(Exception)); }
    { new TaskCanceledException(message: default(string), innerException: default(Exception), token: default(CancellationToken)); }
    { new TaskCanceledException(task: default(Task)); }
    _ = default(TaskCanceledException).Task;
    { new TaskSchedulerException(); }
    { new TaskSchedulerException(message: default(string)); }
    { new TaskSchedulerException(innerException: default(Exception)); }
    { new TaskSchedulerException(message: default(string), innerException: default(Exception)); }
    { Task r = TaskExtensions.Unwrap(task: default(Task<Task>)); }
    { Task<int> r = TaskExtensions.Unwrap<int>(task: default(Task<Task<int>>)); }
    { ConfiguredAsyncDisposable r = TaskAsyncEnumerableExtensions.ConfigureAwait(source: default(IAsyncDisposable), continueOnCapturedContext: default(bool)); }
    { ConfiguredCancelableAsyncEnumerable<string> r = TaskAsyncEnumerableExtensions.ConfigureAwait<string>(source: default(IAsyncEnumerable<string>), continueOnCapturedContext: default(bool)); }
    { ConfiguredCancelableAsyncEnumerable<string> r = TaskAsyncEnumerableExtensions.WithCancellation<string>(source: default(IAsyncEnumerable<string>), cancellationToken: default(CancellationToken)); }
    { IEnumerable<string> r = TaskAsyncEnumerableExtensions.ToBlockingEnumerable<string>(source: default(IAsyncEnumerable<string>), cancellationToken: default(CancellationToken)); }
    _ = TaskScheduler.Default;
    _ = TaskScheduler.Current;
    { TaskScheduler r = TaskScheduler.FromCurrentSynchronizationContext(); }
    _ = default(TaskScheduler).MaximumConcurrencyLevel;
    { new TaskCompletionSource(); }
    { new TaskCompletionSource(state: default(object)); }
    { new TaskCompletionSource(creationOptions: default(TaskCreationOptions)); }
    { new TaskCompletionSource(state: default(object), creationOptions: default(TaskCreationOptions)); }
    _ = default(TaskCompletionSource).Task;
    { bool r = default(TaskCompletionSource).TrySetResult(); }
    { bool r = default(TaskCompletionSource).TrySetException(exception: default(Exception)); }
    { bool r = default(TaskCompletionSource).TrySetException(exceptions: default(IEnumerable<Exception>)); }
    { bool r = default(TaskCompletionSource).TrySetCanceled(); }
    { bool r = default(TaskCompletionSource).TrySetCanceled(cancellationToken: default(CancellationToken)); }
    { bool r = default(TaskCompletionSource).TrySetFromTask(completedTask: default(Task)); }
    { default(TaskCompletionSource).SetResult(); }
    { default(TaskCompletionSource).SetException(exception: default(Exception)); }
    { default(TaskCompletionSource).SetException(exceptions: default(IEnumerable<Exception>)); }
    { default(TaskCompletionSource).SetCanceled(); }
    { default(TaskCompletionSource).SetCanceled(cancellationToken: default(CancellationToken)); }
    { default(TaskCompletionSource).SetFromTask(completedTask: default(Task)); }
    { new TaskCompletionSource<int>(); }
    { new TaskCompletionSource<int>(state: default(object)); }
    { new TaskCompletionSource<int>(creationOptions: default(TaskCreationOptions)); }
    { new TaskCompletionSource<int>(state: default(object), creationOptions: default(TaskCreationOptions)); }
    _ = default(TaskCompletionSource<int>).Task;
    { bool r = default(TaskCompletionSource<int>).TrySetResult(result: default(int)); }
    { bool r = default(TaskCompletionSource<int>).TrySetException(exception: default(Exception)); }
    { bool r = default(TaskCompletionSource<int>).TrySetException(exceptions: default(IEnumerable<Exception>)); }
    { bool r = default(TaskCompletionSource<int>).TrySetCanceled(); }
    { bool r = default(TaskCompletionSource<int>).TrySetCanceled(cancellationToken: default(CancellationToken)); }
    { bool r = default(TaskCompletionSource<int>).TrySetFromTask(completedTask: default(Task<int>)); }
    { default(TaskCompletionSource<int>).SetResult(result: default(int)); }
    { default(TaskCompletionSource<int>).SetException(exception: default(Exception)); }
    { default(TaskCompletionSource<int>).SetException(exceptions: default(IEnumerable<Exception>)); }
    { default(TaskCompletionSource<int>).SetCanceled(); }
    { default(TaskCompletionSource<int>).SetCanceled(cancellationToken: default(CancellationToken)); }
    { default(TaskCompletionSource<int>).SetFromTask(completedTask: default(Task<int>)); }
    { new ValueTask(task: default(Task)); }
    _ = ValueTask.CompletedTask;
    { ValueTask<int> r = ValueTask.FromResult<int>(result: default(int)); }
    { ValueTask r = ValueTask.FromException(exception: default(Exception)); }
    { ValueTask<int> r = ValueTask.FromException<int>(exception: default(Exception)); }
    { ValueTask r = ValueTask.FromCanceled(cancellationToken: default(CancellationToken)); }
    { ValueTask<int> r = ValueTask.FromCanceled<int>(cancellationToken: default(CancellationToken)); }
    _ = default(ValueTask).IsCompleted;
    _ = default(ValueTask).IsCompletedSuccessfully;
    _ = default(ValueTask).IsFaulted;
    _ = default(ValueTask).IsCanceled;
    { Task r = default(ValueTask).AsTask(); }
    { ValueTask r = default(ValueTask).Preserve(); }
    { ValueTaskAwaiter r = default(ValueTask).GetAwaiter(); }
    { ConfiguredValueTaskAwaitable r = default(ValueTask).ConfigureAwait(continueOnCapturedContext: default(bool)); }
    { bool r = default(ValueTask).Equals(other: default(ValueTask)); }
    { bool r = default(ValueTask).Equals(obj: default(object)); }
    { int r = default(ValueTask).GetHashCode(); }
    { new ValueTask<int>(result: default(int)); }
    { new ValueTask<int>(task: default(Task<int>)); }
    _ = default(ValueTask<int>).IsCompleted;
    _ = default(ValueTask<int>).IsCompletedSuccessfully;
    _ = default(ValueTask<int>).IsFaulted;
    _ = default(ValueTask<int>).IsCanceled;
    _ = default(ValueTask<int>).Result;
    { Task<int> r = default(ValueTask<int>).AsTask(); }
    { ValueTask<int> r = default(ValueTask<int>).Preserve(); }
    { ValueTaskAwaiter<int> r = default(ValueTask<int>).GetAwaiter(); }
    { ConfiguredValueTaskAwaitable<int> r = default(ValueTask<int>).ConfigureAwait(continueOnCapturedContext: default(bool)); }
    { bool r = default(ValueTask<int>).Equals(other: default(ValueTask<int>)); }
    { bool r = default(ValueTask<int>).Equals(obj: default(object)); }
    { int r = default(ValueTask<int>).GetHashCode(); }
    { string r = default(ValueTask<int>).ToString(); }
    { new Task(action: default(Action)); }
    { new Task(action: default(Action), cancellationToken: default(CancellationToken)); }
    { new Task(action: default(Action), creationOptions: default(TaskCreationOptions)); }
    { new Task(action: default(Action<object>), state: default(object)); }
    { new Task(action: default(Action<object>), state: default(object), cancellationToken: default(CancellationToken)); }
    { new Task(action: default(Action<object>), state: default(object), creationOptions: default(TaskCreationOptions)); }
    { new Task(action: default(Action), cancellationToken: default(CancellationToken), creationOptions: default(TaskCreationOptions)); }
    { new Task(action: default(Action<object>), state: default(object), cancellationToken: default(CancellationToken), creationOptions: default(TaskCreationOptions)); }
    _ = default(Task).Status;
    _ = default(Task).IsCompleted;
    _ = default(Task).IsCompletedSuccessfully;
    _ = default(Task).IsFaulted;
    _ = default(Task).IsCanceled;
    _ = default(Task).Exception;
    _ = default(Task).AsyncState;
    _ = default(Task).CreationOptions;
    _ = default(Task).Id;
    _ = Task.CurrentId;
    _ = Task.Factory;
    _ = Task.CompletedTask;
    { default(Task).Dispose(); }
    { default(Task).Start(); }
    { default(Task).RunSynchronously(); }
    { default(Task).Start(scheduler: default(TaskScheduler)); }
    { default(Task).RunSynchronously(scheduler: default(TaskScheduler)); }
    { Task r = Task.Run(action: default(Action)); }
    { Task r = Task.Run(function: default(Func<Task>)); }
    { Task<int> r = Task.Run<int>(function: default(Func<int>)); }
    { Task<int> r = Task.Run<int>(function: default(Func<Task<int>>)); }
    { Task r = Task.Run(function: default(Func<Task>), cancellationToken: default(CancellationToken)); }
    { Task<int> r = Task.Run<int>(function: default(Func<Task<int>>), cancellationToken: default(CancellationToken)); }
    { Task r = Task.Run(action: default(Action), cancellationToken: default(CancellationToken)); }
    { Task<int> r = Task.Run<int>(function: default(Func<int>), cancellationToken: default(CancellationToken)); }
    { Task<int> r = Task.FromResult<int>(result: default(int)); }
    { Task r = Task.FromException(exception: default(Exception)); }
    { Task<int> r = Task.FromException<int>(exception: default(Exception)); }
    { Task r = Task.FromCanceled(cancellationToken: default(CancellationToken)); }
    { Task<int> r = Task.FromCanceled<int>(cancellationToken: default(CancellationToken)); }
    { YieldAwaitable r = Task.Yield(); }
    { Task r = Task.Delay(millisecondsDelay: default(int)); }
    { Task r = Task.Delay(delay: default(TimeSpan)); }
    { Task r = Task.Delay(delay: default(TimeSpan), cancellationToken: default(CancellationToken)); }
    { Task r = Task.Delay(millisecondsDelay: default(int), cancellationToken: default(CancellationToken)); }
    { TaskAwaiter r = default(Task).GetAwaiter(); }
    { ConfiguredTaskAwaitable r = default(Task).ConfigureAwait(continueOnCapturedContext: default(bool)); }
    { ConfiguredTaskAwaitable r = default(Task).ConfigureAwait(options: default(ConfigureAwaitOptions)); }
    { default(Task).Wait(); }
    { default(Task).Wait(cancellationToken: default(CancellationToken)); }
    { bool r = default(Task).Wait(millisecondsTimeout: default(int)); }
    { bool r = default(Task).Wait(timeout: default(TimeSpan)); }
    { bool r = default(Task).Wait(timeout: default(TimeSpan), cancellationToken: default(CancellationToken)); }
    { bool r = default(Task).Wait(millisecondsTimeout: default(int), cancellationToken: default(CancellationToken)); }
    { Task r = default(Task).WaitAsync(cancellationToken: default(CancellationToken)); }
    { Task r = default(Task).WaitAsync(timeout: default(TimeSpan)); }
    { Task r = default(Task).WaitAsync(timeout: default(TimeSpan), cancellationToken: default(CancellationToken)); }
    { Task.WaitAll(tasks: default(Task[])); }
    { Task.WaitAll(tasks: default(Task[]), cancellationToken: default(CancellationToken)); }
    { bool r = Task.WaitAll(tasks: default(Task[]), millisecondsTimeout: default(int)); }
    { bool r = Task.WaitAll(tasks: default(Task[]), timeout: default(TimeSpan)); }
    { Task.WaitAll(tasks: default(IEnumerable<Task>), cancellationToken: default(CancellationToken)); }
    { bool r = Task.WaitAll(tasks: default(Task[]), millisecondsTimeout: default(int), cancellationToken: default(CancellationToken)); }
    { int r = Task.WaitAny(tasks: default(Task[])); }
    { int r = Task.WaitAny(tasks: default(Task[]), cancellationToken: default(CancellationToken)); }
    { int r = Task.WaitAny(tasks: default(Task[]), millisecondsTimeout: default(int)); }
    { int r = Task.WaitAny(tasks: default(Task[]), timeout: default(TimeSpan)); }
    { int r = Task.WaitAny(tasks: default(Task[]), millisecondsTimeout: default(int), cancellationToken: default(CancellationToken)); }
    { Task r = Task.WhenAll(tasks: default(Task[])); }
    { Task<int[]> r = Task.WhenAll<int>(tasks: default(Task<int>[])); }
    { Task r = Task.WhenAll(tasks: default(IEnumerable<Task>)); }
    { Task<int[]> r = Task.WhenAll<int>(tasks: default(IEnumerable<Task<int>>)); }
    { Task<Task> r = Task.WhenAny(tasks: default(Task[])); }
    { Task<Task> r = Task.WhenAny(tasks: default(IEnumerable<Task>)); }
    { Task<Task<int>> r = Task.WhenAny<int>(tasks: default(Task<int>[])); }
    { Task<Task<int>> r = Task.WhenAny<int>(tasks: default(IEnumerable<Task<int>>)); }
    { IAsyncEnumerable<Task> r = Task.WhenEach(tasks: default(Task[])); }
    { IAsyncEnumerable<Task> r = Task.WhenEach(tasks: default(IEnumerable<Task>)); }
    { IAsyncEnumerable<Task<int>> r = Task.WhenEach<int>(tasks: default(Task<int>[])); }
    { IAsyncEnumerable<Task<int>> r = Task.WhenEach<int>(tasks: default(IEnumerable<Task<int>>)); }
    { Task r = default(Task).ContinueWith(continuationAction: default(Action<Task>)); }
    { Task r = default(Task).ContinueWith(continuationAction: default(Action<Task>), cancellationToken: default(CancellationToken)); }
    { Task r = default(Task).ContinueWith(continuationAction: default(Action<Task>), continuationOptions: default(TaskContinuationOptions)); }
    { Task r = default(Task).ContinueWith(continuationAction: default(Action<Task>), scheduler: default(TaskScheduler)); }
    { Task r = default(Task).ContinueWith(continuationAction: default(Action<Task>), cancellationToken: default(CancellationToken), continuationOptions: default(TaskContinuationOptions), scheduler: default(TaskScheduler)); }
    { Task r = default(Task).ContinueWith(continuationAction: default(Action<Task, object>), state: default(object)); }
    { Task r = default(Task).ContinueWith(continuationAction: default(Action<Task, object>), state: default(object), cancellationToken: default(CancellationToken)); }
    { Task r = default(Task).ContinueWith(continuationAction: default(Action<Task, object>), state: default(object), continuationOptions: default(TaskContinuationOptions)); }
    { Task r = default(Task).ContinueWith(continuationAction: default(Action<Task, object>), state: default(object), scheduler: default(TaskScheduler)); }
    { Task r = default(Task).ContinueWith(continuationAction: default(Action<Task, object>), state: default(object), cancellationToken: default(CancellationToken), continuationOptions: default(TaskContinuationOptions), scheduler: default(TaskScheduler)); }
    { Task<int> r = default(Task).ContinueWith<int>(continuationFunction: default(Func<Task, int>)); }
    { Task<int> r = default(Task).ContinueWith<int>(continuationFunction: default(Func<Task, int>), cancellationToken: default(CancellationToken)); }
    { Task<int> r = default(Task).ContinueWith<int>(continuationFunction: default(Func<Task, int>), continuationOptions: default(TaskContinuationOptions)); }
    { Task<int> r = default(Task).ContinueWith<int>(continuationFunction: default(Func<Task, int>), scheduler: default(TaskScheduler)); }
    { Task<int> r = default(Task).ContinueWith<int>(continuationFunction: default(Func<Task, int>), cancellationToken: default(CancellationToken), continuationOptions: default(TaskContinuationOptions), scheduler: default(TaskScheduler)); }
    { Task<int> r = default(Task).ContinueWith<int>(continuationFunction: default(Func<Task, object, int>), state: default(object)); }
    { Task<int> r = default(Task).ContinueWith<int>(continuationFunction: default(Func<Task, object, int>), state: default(object), cancellationToken: default(CancellationToken)); }
    { Task<int> r = default(Task).ContinueWith<int>(continuationFunction: default(Func<Task, object, int>), state: default(object), continuationOptions: default(TaskContinuationOptions)); }
    { Task<int> r = default(Task).ContinueWith<int>(continuationFunction: default(Func<Task, object, int>), state: default(object), scheduler: default(TaskScheduler)); }
    { Task<int> r = default(Task).ContinueWith<int>(continuationFunction: default(Func<Task, object, int>), state: default(object), cancellationToken: default(CancellationToken), continuationOptions: default(TaskContinuationOptions), scheduler: default(TaskScheduler)); }
    { new Task<int>(function: default(Func<int>)); }
    { new Task<int>(function: default(Func<int>), cancellationToken: default(CancellationToken)); }
    { new Task<int>(function: default(Func<int>), creationOptions: default(TaskCreationOptions)); }
    { new Task<int>(function: default(Func<object, int>), state: default(object)); }
    { new Task<int>(function: default(Func<object, int>), state: default(object), cancellationToken: default(CancellationToken)); }
    { new Task<int>(function: default(Func<object, int>), state: default(object), creationOptions: default(TaskCreationOptions)); }
    { new Task<int>(function: default(Func<int>), cancellationToken: default(CancellationToken), creationOptions: default(TaskCreationOptions)); }
    { new Task<int>(function: default(Func<object, int>), state: default(object), cancellationToken: default(CancellationToken), creationOptions: default(TaskCreationOptions)); }
    _ = default(Task<int>).Result;
    _ = Task<int>.Factory;
    { TaskAwaiter<int> r = default(Task<int>).GetAwaiter(); }
    { ConfiguredTaskAwaitable<int> r = default(Task<int>).ConfigureAwait(continueOnCapturedContext: default(bool)); }
    { ConfiguredTaskAwaitable<int> r = default(Task<int>).ConfigureAwait(options: default(ConfigureAwaitOptions)); }
    { Task<int> r = default(Task<int>).WaitAsync(cancellationToken: default(CancellationToken)); }
    { Task<int> r = default(Task<int>).WaitAsync(timeout: default(TimeSpan)); }
    { Task<int> r = default(Task<int>).WaitAsync(timeout: default(TimeSpan), cancellationToken: default(CancellationToken)); }
    { Task r = default(Task<int>).ContinueWith(continuationAction: default(Action<Task<int>>)); }
    { Task r = default(Task<int>).ContinueWith(continuationAction: default(Action<Task<int>>), cancellationToken: default(CancellationToken)); }
    { Task r = default(Task<int>).ContinueWith(continuationAction: default(Action<Task<int>>), continuationOptions: default(TaskContinuationOptions)); }
    { Task r = default(Task<int>).ContinueWith(continuationAction: default(Action<Task<int>>), scheduler: default(TaskScheduler)); }
    { Task r = default(Task<int>).ContinueWith(continuationAction: default(Action<Task<int>>), cancellationToken: default(CancellationToken), continuationOptions: default(TaskContinuationOptions), scheduler: default(TaskScheduler)); }
    { Task r = default(Task<int>).ContinueWith(continuationAction: default(Action<Task<int>, object>), state: default(object)); }
    { Task r = default(Task<int>).ContinueWith(continuationAction: default(Action<Task<int>, object>), state: default(object), cancellationToken: default(CancellationToken)); }
    { Task r = default(Task<int>).ContinueWith(continuationAction: default(Action<Task<int>, object>), state: default(object), continuationOptions: default(TaskContinuationOptions)); }
    { Task r = default(Task<int>).ContinueWith(continuationAction: default(Action<Task<int>, object>), state: default(object), scheduler: default(TaskScheduler)); }
    { Task r = default(Task<int>).ContinueWith(continuationAction: default(Action<Task<int>, object>), state: default(object), cancellationToken: default(CancellationToken), continuationOptions: default(TaskContinuationOptions), scheduler: default(TaskScheduler)); }
    { Task<long> r = default(Task<int>).ContinueWith<long>(continuationFunction: default(Func<Task<int>, long>)); }
    { Task<long> r = default(Task<int>).ContinueWith<long>(continuationFunction: default(Func<Task<int>, long>), cancellationToken: default(CancellationToken)); }
    { Task<long> r = default(Task<int>).ContinueWith<long>(continuationFunction: default(Func<Task<int>, long>), continuationOptions: default(TaskContinuationOptions)); }
    { Task<long> r = default(Task<int>).ContinueWith<long>(continuationFunction: default(Func<Task<int>, long>), scheduler: default(TaskScheduler)); }
    { Task<long> r = default(Task<int>).ContinueWith<long>(continuationFunction: default(Func<Task<int>, long>), cancellationToken: default(CancellationToken), continuationOptions: default(TaskContinuationOptions), scheduler: default(TaskScheduler)); }
    { Task<long> r = default(Task<int>).ContinueWith<long>(continuationFunction: default(Func<Task<int>, object, long>), state: default(object)); }
    { Task<long> r = default(Task<int>).ContinueWith<long>(continuationFunction: default(Func<Task<int>, object, long>), state: default(object), cancellationToken: default(CancellationToken)); }
    { Task<long> r = default(Task<int>).ContinueWith<long>(continuationFunction: default(Func<Task<int>, object, long>), state: default(object), continuationOptions: default(TaskContinuationOptions)); }
    { Task<long> r = default(Task<int>).ContinueWith<long>(continuationFunction: default(Func<Task<int>, object, long>), state: default(object), scheduler: default(TaskScheduler)); }
    { Task<long> r = default(Task<int>).ContinueWith<long>(continuationFunction: default(Func<Task<int>, object, long>), state: default(object), cancellationToken: default(CancellationToken), continuationOptions: default(TaskContinuationOptions), scheduler: default(TaskScheduler)); }
    { new TaskFactory(); }
    { new TaskFactory(cancellationToken: default(CancellationToken)); }
    { new TaskFactory(scheduler: default(TaskScheduler)); }
    { new TaskFactory(creationOptions: default(TaskCreationOptions), continuationOptions: default(TaskContinuationOptions)); }
    { new TaskFactory(cancellationToken: default(CancellationToken), creationOptions: default(TaskCreationOptions), continuationOptions: default(TaskContinuationOptions), scheduler: default(TaskScheduler)); }
    _ = default(TaskFactory).CancellationToken;
    _ = default(TaskFactory).CreationOptions;
    _ = default(TaskFactory).ContinuationOptions;
    _ = default(TaskFactory).Scheduler;
    { Task r = default(TaskFactory).StartNew(action: default(Action)); }
    { Task r = default(TaskFactory).StartNew(action: default(Action), cancellationToken: default(CancellationToken)); }
    { Task r = default(TaskFactory).StartNew(action: default(Action), creationOptions: default(TaskCreationOptions)); }
    { Task r = default(TaskFactory).StartNew(action: default(Action), cancellationToken: default(CancellationToken), creationOptions: default(TaskCreationOptions), scheduler: default(TaskScheduler)); }
    { Task r = default(TaskFactory).StartNew(action: default(Action<object>), state: default(object)); }
    { Task r = default(TaskFactory).StartNew(action: default(Action<object>), state: default(object), cancellationToken: default(CancellationToken)); }
    { Task r = default(TaskFactory).StartNew(action: default(Action<object>), state: default(object), creationOptions: default(TaskCreationOptions)); }
    { Task r = default(TaskFactory).StartNew(action: default(Action<object>), state: default(object), cancellationToken: default(CancellationToken), creationOptions: default(TaskCreationOptions), scheduler: default(TaskScheduler)); }
    { Task<int> r = default(TaskFactory).StartNew<int>(function: default(Func<int>)); }
    { Task<int> r = default(TaskFactory).StartNew<int>(function: default(Func<int>), cancellationToken: default(CancellationToken)); }
    { Task<int> r = default(TaskFactory).StartNew<int>(function: default(Func<int>), creationOptions: default(TaskCreationOptions)); }
    { Task<int> r = default(TaskFactory).StartNew<int>(function: default(Func<int>), cancellationToken: default(CancellationToken), creationOptions: default(TaskCreationOptions), scheduler: default(TaskScheduler)); }
    { Task<int> r = default(TaskFactory).StartNew<int>(function: default(Func<object, int>), state: default(object)); }
    { Task<int> r = default(TaskFactory).StartNew<int>(function: default(Func<object, int>), state: default(object), cancellationToken: default(CancellationToken)); }
    { Task<int> r = default(TaskFactory).StartNew<int>(function: default(Func<object, int>), state: default(object), creationOptions: default(TaskCreationOptions)); }
    { Task<int> r = default(TaskFactory).StartNew<int>(function: default(Func<object, int>), state: default(object), cancellationToken: default(CancellationToken), creationOptions: default(TaskCreationOptions), scheduler: default(TaskScheduler)); }
    { Task r = default(TaskFactory).ContinueWhenAll(tasks: default(Task[]), continuationAction: default(Action<Task[]>)); }
    { Task r = default(TaskFactory).ContinueWhenAll<char>(tasks: default(Task<char>[]), continuationAction: default(Action<Task<char>[]>)); }
    { Task<int> r = default(TaskFactory).ContinueWhenAll<int>(tasks: default(Task[]), continuationFunction: default(Func<Task[], int>)); }
    { Task<int> r = default(TaskFactory).ContinueWhenAll<char, int>(tasks: default(Task<char>[]), continuationFunction: default(Func<Task<char>[], int>)); }
    { Task r = default(TaskFactory).ContinueWhenAny(tasks: default(Task[]), continuationAction: default(Action<Task>)); }
    { Task r = default(TaskFactory).ContinueWhenAny<char>(tasks: default(Task<char>[]), continuationAction: default(Action<Task<char>>)); }
    { Task<int> r = default(TaskFactory).ContinueWhenAny<int>(tasks: default(Task[]), continuationFunction: default(Func<Task, int>)); }
    { Task<int> r = default(TaskFactory).ContinueWhenAny<char, int>(tasks: default(Task<char>[]), continuationFunction: default(Func<Task<char>, int>)); }
    { new TaskFactory<int>(); }
    { new TaskFactory<int>(cancellationToken: default(CancellationToken)); }
    { new TaskFactory<int>(scheduler: default(TaskScheduler)); }
    { new TaskFactory<int>(creationOptions: default(TaskCreationOptions), continuationOptions: default(TaskContinuationOptions)); }
    { new TaskFactory<int>(cancellationToken: default(CancellationToken), creationOptions: default(TaskCreationOptions), continuationOptions: default(TaskContinuationOptions), scheduler: default(TaskScheduler)); }
    _ = default(TaskFactory<int>).CancellationToken;
    _ = default(TaskFactory<int>).CreationOptions;
    _ = default(TaskFactory<int>).ContinuationOptions;
    _ = default(TaskFactory<int>).Scheduler;
    { Task<int> r = default(TaskFactory<int>).StartNew(function: default(Func<int>)); }
    { Task<int> r = default(TaskFactory<int>).StartNew(function: default(Func<int>), cancellationToken: default(CancellationToken)); }
    { Task<int> r = default(TaskFactory<int>).StartNew(function: default(Func<int>), creationOptions: default(TaskCreationOptions)); }
    { Task<int> r = default(TaskFactory<int>).StartNew(function: default(Func<int>), cancellationToken: default(CancellationToken), creationOptions: default(TaskCreationOptions), scheduler: default(TaskScheduler)); }
    { Task<int> r = default(TaskFactory<int>).StartNew(function: default(Func<object, int>), state: default(object)); }
    { Task<int> r = default(TaskFactory<int>).StartNew(function: default(Func<object, int>), state: default(object), cancellationToken: default(CancellationToken)); }
    { Task<int> r = default(TaskFactory<int>).StartNew(function: default(Func<object, int>), state: default(object), creationOptions: default(TaskCreationOptions)); }
    { Task<int> r = default(TaskFactory<int>).StartNew(function: default(Func<object, int>), state: default(object), cancellationToken: default(CancellationToken), creationOptions: default(TaskCreationOptions), scheduler: default(TaskScheduler)); }
    { Parallel.Invoke(actions: default(Action[])); }
    { Parallel.Invoke(parallelOptions: default(ParallelOptions), actions: default(Action[])); }
    { ParallelLoopResult r = Parallel.For(fromInclusive: default(int), toExclusive: default(int), body: default(Action<int>)); }
    { ParallelLoopResult r = Parallel.For(fromInclusive: default(int), toExclusive: default(int), parallelOptions: default(ParallelOptions), body: default(Action<int>)); }
    { ParallelLoopResult r = Parallel.For(fromInclusive: default(int), toExclusive: default(int), body: default(Action<int, ParallelLoopState>)); }
    { ParallelLoopResult r = Parallel.For(fromInclusive: default(int), toExclusive: default(int), parallelOptions: default(ParallelOptions), body: default(Action<int, ParallelLoopState>)); }
    { ParallelLoopResult r = Parallel.For<long>(fromInclusive: default(int), toExclusive: default(int), localInit: default(Func<long>), body: default(Func<int, ParallelLoopState, long, long>), localFinally: default(Action<long>)); }
    { ParallelLoopResult r = Parallel.For<long>(fromInclusive: default(int), toExclusive: default(int), parallelOptions: default(ParallelOptions), localInit: default(Func<long>), body: default(Func<int, ParallelLoopState, long, long>), localFinally: default(Action<long>)); }
    { ParallelLoopResult r = Parallel.For(fromInclusive: default(long), toExclusive: default(long), body: default(Action<long>)); }
    { ParallelLoopResult r = Parallel.For(fromInclusive: default(long), toExclusive: default(long), parallelOptions: default(ParallelOptions), body: default(Action<long>)); }
    { ParallelLoopResult r = Parallel.For(fromInclusive: default(long), toExclusive: default(long), body: default(Action<long, ParallelLoopState>)); }
    { ParallelLoopResult r = Parallel.For(fromInclusive: default(long), toExclusive: default(long), parallelOptions: default(ParallelOptions), body: default(Action<long, ParallelLoopState>)); }
    { ParallelLoopResult r = Parallel.For<long>(fromInclusive: default(long), toExclusive: default(long), localInit: default(Func<long>), body: default(Func<long, ParallelLoopState, long, long>), localFinally: default(Action<long>)); }
    { ParallelLoopResult r = Parallel.For<long>(fromInclusive: default(long), toExclusive: default(long), parallelOptions: default(ParallelOptions), localInit: default(Func<long>), body: default(Func<long, ParallelLoopState, long, long>), localFinally: default(Action<long>)); }
    { ParallelLoopResult r = Parallel.ForEach<int>(source: default(IEnumerable<int>), body: default(Action<int>)); }
    { ParallelLoopResult r = Parallel.ForEach<int>(source: default(IEnumerable<int>), parallelOptions: default(ParallelOptions), body: default(Action<int>)); }
    { ParallelLoopResult r = Parallel.ForEach<int>(source: default(IEnumerable<int>), body: default(Action<int, ParallelLoopState>)); }
    { ParallelLoopResult r = Parallel.ForEach<int>(source: default(IEnumerable<int>), parallelOptions: default(ParallelOptions), body: default(Action<int, ParallelLoopState>)); }
    { ParallelLoopResult r = Parallel.ForEach<int>(source: default(IEnumerable<int>), body: default(Action<int, ParallelLoopState, long>)); }
    { ParallelLoopResult r = Parallel.ForEach<int>(source: default(IEnumerable<int>), parallelOptions: default(ParallelOptions), body: default(Action<int, ParallelLoopState, long>)); }
    { ParallelLoopResult r = Parallel.ForEach<int, long>(source: default(IEnumerable<int>), localInit: default(Func<long>), body: default(Func<int, ParallelLoopState, long, long>), localFinally: default(Action<long>)); }
    { ParallelLoopResult r = Parallel.ForEach<int, long>(source: default(IEnumerable<int>), parallelOptions: default(ParallelOptions), localInit: default(Func<long>), body: default(Func<int, ParallelLoopState, long, long>), localFinally: default(Action<long>)); }
    { ParallelLoopResult r = Parallel.ForEach<int, long>(source: default(IEnumerable<int>), localInit: default(Func<long>), body: default(Func<int, ParallelLoopState, long, long, long>), localFinally: default(Action<long>)); }
    { ParallelLoopResult r = Parallel.ForEach<int, long>(source: default(IEnumerable<int>), parallelOptions: default(ParallelOptions), localInit: default(Func<long>), body: default(Func<int, ParallelLoopState, long, long, long>), localFinally: default(Action<long>)); }
    { ParallelLoopResult r = Parallel.ForEach<int>(source: default(OrderablePartitioner<int>), body: default(Action<int>)); }
    { ParallelLoopResult r = Parallel.ForEach<int>(source: default(OrderablePartitioner<int>), parallelOptions: default(ParallelOptions), body: default(Action<int>)); }
    { ParallelLoopResult r = Parallel.ForEach<int>(source: default(OrderablePartitioner<int>), body: default(Action<int, ParallelLoopState>)); }
    { ParallelLoopResult r = Parallel.ForEach<int>(source: default(OrderablePartitioner<int>), parallelOptions: default(ParallelOptions), body: default(Action<int, ParallelLoopState>)); }
    { ParallelLoopResult r = Parallel.ForEach<int, long>(source: default(OrderablePartitioner<int>), localInit: default(Func<long>), body: default(Func<int, ParallelLoopState, long, long>), localFinally: default(Action<long>)); }
    { ParallelLoopResult r = Parallel.ForEach<int, long>(source: default(OrderablePartitioner<int>), parallelOptions: default(ParallelOptions), localInit: default(Func<long>), body: default(Func<int, ParallelLoopState, long, long>), localFinally: default(Action<long>)); }
    { Task r = Parallel.ForEachAsync<int>(source: default(IEnumerable<int>), body: default(Func<int, CancellationToken, ValueTask>)); }
    { Task r = Parallel.ForEachAsync<int>(source: default(IEnumerable<int>), cancellationToken: default(CancellationToken), body: default(Func<int, CancellationToken, ValueTask>)); }
    { Task r = Parallel.ForEachAsync<int>(source: default(IEnumerable<int>), parallelOptions: default(ParallelOptions), body: default(Func<int, CancellationToken, ValueTask>)); }
    { Task r = Parallel.ForEachAsync<int>(source: default(IAsyncEnumerable<int>), body: default(Func<int, CancellationToken, ValueTask>)); }
    { Task r = Parallel.ForEachAsync<int>(source: default(IAsyncEnumerable<int>), cancellationToken: default(CancellationToken), body: default(Func<int, CancellationToken, ValueTask>)); }
    { Task r = Parallel.ForEachAsync<int>(source: default(IAsyncEnumerable<int>), parallelOptions: default(ParallelOptions), body: default(Func<int, CancellationToken, ValueTask>)); }
    { Task r = Parallel.ForAsync(fromInclusive: default(int), toExclusive: default(int), body: default(Func<int, CancellationToken, ValueTask>)); }
    { Task r = Parallel.ForAsync(fromInclusive: default(int), toExclusive: default(int), cancellationToken: default(CancellationToken), body: default(Func<int, CancellationToken, ValueTask>)); }
    { Task r = Parallel.ForAsync(fromInclusive: default(int), toExclusive: default(int), parallelOptions: default(ParallelOptions), body: default(Func<int, CancellationToken, ValueTask>)); }
    _ = default(ParallelOptions).CancellationToken;
    _ = default(ParallelOptions).MaxDegreeOfParallelism;
    _ = default(ParallelLoopResult).IsCompleted;
    _ = default(ParallelLoopResult).LowestBreakIteration;
    _ = default(ParallelLoopState).IsStopped;
    _ = default(ParallelLoopState).IsExceptional;
    _ = default(ParallelLoopState).LowestBreakIteration;
    _ = default(ParallelLoopState).ShouldExitCurrentIteration;
    { default(ParallelLoopState).Stop(); }
    { default(ParallelLoopState).Break(); }
    { OrderablePartitioner<Tuple<int, int>> r = Partitioner.Create(fromInclusive: default(int), toExclusive: default(int)); }
    { OrderablePartitioner<Tuple<long, long>> r = Partitioner.Create(fromInclusive: default(long), toExclusive: default(long)); }
    { OrderablePartitioner<Tuple<int, int>> r = Partitioner.Create(fromInclusive: default(int), toExclusive: default(int), rangeSize: default(int)); }
    { OrderablePartitioner<Tuple<long, long>> r = Partitioner.Create(fromInclusive: default(long), toExclusive: default(long), rangeSize: default(long)); }
    { new ConcurrentDictionary<int, string>(); }
    { new ConcurrentDictionary<int, string>(comparer: default(IEqualityComparer<int>)); }
    { new ConcurrentDictionary<int, string>(concurrencyLevel: default(int), capacity: default(int)); }
    { new ConcurrentDictionary<int, string>(collection: default(IEnumerable<KeyValuePair<int, string>>)); }
    { new ConcurrentDictionary<int, string>(concurrencyLevel: default(int), capacity: default(int), comparer: default(IEqualityComparer<int>)); }
    { new ConcurrentDictionary<int, string>(concurrencyLevel: default(int), collection: default(IEnumerable<KeyValuePair<int, string>>), comparer: default(IEqualityComparer<int>)); }
    { new ConcurrentDictionary<int, string>(collection: default(IEnumerable<KeyValuePair<int, string>>), comparer: default(IEqualityComparer<int>)); }
    _ = default(ConcurrentDictionary<int, string>).Comparer;
    _ = default(ConcurrentDictionary<int, string>).Count;
    _ = default(ConcurrentDictionary<int, string>).IsEmpty;
    { bool r = default(ConcurrentDictionary<int, string>).ContainsKey(key: default(int)); }
    { string v1 = default; bool r = default(ConcurrentDictionary<int, string>).TryGetValue(key: default(int), value: out v1); }
    { bool r = default(ConcurrentDictionary<int, string>).TryAdd(key: default(int), value: default(string)); }
    { string v1 = default; bool r = default(ConcurrentDictionary<int, string>).TryRemove(key: default(int), value: out v1); }
    { bool r = default(ConcurrentDictionary<int, string>).TryRemove(item: default(KeyValuePair<int, string>)); }
    { bool r = default(ConcurrentDictionary<int, string>).TryUpdate(key: default(int), newValue: default(string), comparisonValue: default(string)); }
    { default(ConcurrentDictionary<int, string>).Clear(); }
    { string r = default(ConcurrentDictionary<int, string>).GetOrAdd(key: default(int), value: default(string)); }
    { string r = default(ConcurrentDictionary<int, string>).GetOrAdd(key: default(int), valueFactory: default(Func<int, string>)); }
    { string r = default(ConcurrentDictionary<int, string>).GetOrAdd<char>(key: default(int), valueFactory: default(Func<int, char, string>), factoryArgument: default(char)); }
    { string r = default(ConcurrentDictionary<int, string>).AddOrUpdate(key: default(int), addValue: default(string), updateValueFactory: default(Func<int, string, string>)); }
    { string r = default(ConcurrentDictionary<int, string>).AddOrUpdate(key: default(int), addValueFactory: default(Func<int, string>), updateValueFactory: default(Func<int, string, string>)); }
    { string r = default(ConcurrentDictionary<int, string>).AddOrUpdate<char>(key: default(int), addValueFactory: default(Func<int, char, string>), updateValueFactory: default(Func<int, string, char, string>), factoryArgument: default(char)); }
    { KeyValuePair<int, string>[] r = default(ConcurrentDictionary<int, string>).ToArray(); }
    _ = default(ConcurrentDictionary<int, string>).Keys;
    _ = default(ConcurrentDictionary<int, string>).Values;
    { IEnumerator<KeyValuePair<int, string>> r = default(ConcurrentDictionary<int, string>).GetEnumerator(); }
    { new BlockingCollection<string>(); }
    { new BlockingCollection<string>(boundedCapacity: default(int)); }
    { new BlockingCollection<string>(collection: default(IProducerConsumerCollection<string>)); }
    { new BlockingCollection<string>(collection: default(IProducerConsumerCollection<string>), boundedCapacity: default(int)); }
    _ = default(BlockingCollection<string>).BoundedCapacity;
    _ = default(BlockingCollection<string>).Count;
    _ = default(BlockingCollection<string>).IsAddingCompleted;
    _ = default(BlockingCollection<string>).IsCompleted;
    { default(BlockingCollection<string>).CompleteAdding(); }
    { default(BlockingCollection<string>).Add(item: default(string)); }
    { default(BlockingCollection<string>).Add(item: default(string), cancellationToken: default(CancellationToken)); }
    { bool r = default(BlockingCollection<string>).TryAdd(item: default(string)); }
    { bool r = default(BlockingCollection<string>).TryAdd(item: default(string), timeout: default(TimeSpan)); }
    { bool r = default(BlockingCollection<string>).TryAdd(item: default(string), millisecondsTimeout: default(int)); }
    { bool r = default(BlockingCollection<string>).TryAdd(item: default(string), millisecondsTimeout: default(int), cancellationToken: default(CancellationToken)); }
    { string r = default(BlockingCollection<string>).Take(); }
    { string r = default(BlockingCollection<string>).Take(cancellationToken: default(CancellationToken)); }
    { string v0 = default; bool r = default(BlockingCollection<string>).TryTake(item: out v0); }
    { string v0 = default; bool r = default(BlockingCollection<string>).TryTake(item: out v0, timeout: default(TimeSpan)); }
    { string v0 = default; bool r = default(BlockingCollection<string>).TryTake(item: out v0, millisecondsTimeout: default(int)); }
    { string v0 = default; bool r = default(BlockingCollection<string>).TryTake(item: out v0, millisecondsTimeout: default(int), cancellationToken: default(CancellationToken)); }
    { string v1 = default; int r = BlockingCollection<string>.TakeFromAny(collections: default(BlockingCollection<string>[]), item: out v1); }
    { string v1 = default; int r = BlockingCollection<string>.TryTakeFromAny(collections: default(BlockingCollection<string>[]), item: out v1); }
    { string v1 = default; int r = BlockingCollection<string>.TryTakeFromAny(collections: default(BlockingCollection<string>[]), item: out v1, timeout: default(TimeSpan)); }
    { string v1 = default; int r = BlockingCollection<string>.TryTakeFromAny(collections: default(BlockingCollection<string>[]), item: out v1, millisecondsTimeout: default(int)); }
    { string v1 = default; int r = BlockingCollection<string>.TakeFromAny(collections: default(BlockingCollection<string>[]), item: out v1, cancellationToken: default(CancellationToken)); }
    { string v1 = default; int r = BlockingCollection<string>.TryTakeFromAny(collections: default(BlockingCollection<string>[]), item: out v1, millisecondsTimeout: default(int), cancellationToken: default(CancellationToken)); }
    { IEnumerable<string> r = default(BlockingCollection<string>).GetConsumingEnumerable(); }
    { IEnumerable<string> r = default(BlockingCollection<string>).GetConsumingEnumerable(cancellationToken: default(CancellationToken)); }
    { string[] r = default(BlockingCollection<string>).ToArray(); }
    { default(BlockingCollection<string>).CopyTo(array: default(string[]), index: default(int)); }
    { default(BlockingCollection<string>).Dispose(); }
    { new ConcurrentBag<string>(); }
    { new ConcurrentBag<string>(collection: default(IEnumerable<string>)); }
    { default(ConcurrentBag<string>).Add(item: default(string)); }
    { string v0 = default; bool r = default(ConcurrentBag<string>).TryTake(result: out v0); }
    { string v0 = default; bool r = default(ConcurrentBag<string>).TryPeek(result: out v0); }
    { default(ConcurrentBag<string>).Clear(); }
    _ = default(ConcurrentBag<string>).Count;
    _ = default(ConcurrentBag<string>).IsEmpty;
    { string[] r = default(ConcurrentBag<string>).ToArray(); }
    { default(ConcurrentBag<string>).CopyTo(array: default(string[]), index: default(int)); }
    { IEnumerator<string> r = default(ConcurrentBag<string>).GetEnumerator(); }
    { new ConcurrentQueue<string>(); }
    { new ConcurrentQueue<string>(collection: default(IEnumerable<string>)); }
    { default(ConcurrentQueue<string>).Enqueue(item: default(string)); }
    { string v0 = default; bool r = default(ConcurrentQueue<string>).TryDequeue(result: out v0); }
    { string v0 = default; bool r = default(ConcurrentQueue<string>).TryPeek(result: out v0); }
    { default(ConcurrentQueue<string>).Clear(); }
    _ = default(ConcurrentQueue<string>).Count;
    _ = default(ConcurrentQueue<string>).IsEmpty;
    { string[] r = default(ConcurrentQueue<string>).ToArray(); }
    { default(ConcurrentQueue<string>).CopyTo(array: default(string[]), index: default(int)); }
    { IEnumerator<string> r = default(ConcurrentQueue<string>).GetEnumerator(); }
    { new ConcurrentStack<string>(); }
    { new ConcurrentStack<string>(collection: default(IEnumerable<string>)); }
    { default(ConcurrentStack<string>).Push(item: default(string)); }
    { default(ConcurrentStack<string>).PushRange(items: default(string[])); }
    { default(ConcurrentStack<string>).PushRange(items: default(string[]), startIndex: default(int), count: default(int)); }
    { int r = default(ConcurrentStack<string>).TryPopRange(items: default(string[])); }
    { int r = default(ConcurrentStack<string>).TryPopRange(items: default(string[]), startIndex: default(int), count: default(int)); }
    { string v0 = default; bool r = default(ConcurrentStack<string>).TryPop(result: out v0); }
    { string v0 = default; bool r = default(ConcurrentStack<string>).TryPeek(result: out v0); }
    { default(ConcurrentStack<string>).Clear(); }
    _ = default(ConcurrentStack<string>).Count;
    _ = default(ConcurrentStack<string>).IsEmpty;
    { string[] r = default(ConcurrentStack<string>).ToArray(); }
    { default(ConcurrentStack<string>).CopyTo(array: default(string[]), index: default(int)); }
    { IEnumerator<string> r = default(ConcurrentStack<string>).GetEnumerator(); }
    _ = default(TaskAwaiter).IsCompleted;
    { default(TaskAwaiter).GetResult(); }
    { default(TaskAwaiter).OnCompleted(continuation: default(Action)); }
    { default(TaskAwaiter).UnsafeOnCompleted(continuation: default(Action)); }
    _ = default(TaskAwaiter<int>).IsCompleted;
    { int r = default(TaskAwaiter<int>).GetResult(); }
    { default(TaskAwaiter<int>).OnCompleted(continuation: default(Action)); }
    { default(TaskAwaiter<int>).UnsafeOnCompleted(continuation: default(Action)); }
    { _ = default(YieldAwaitable).GetAwaiter(); }
    _ = default(ValueTaskAwaiter).IsCompleted;
    { default(ValueTaskAwaiter).GetResult(); }
    { default(ValueTaskAwaiter).OnCompleted(continuation: default(Action)); }
    { default(ValueTaskAwaiter).UnsafeOnCompleted(continuation: default(Action)); }
    _ = default(ValueTaskAwaiter<int>).IsCompleted;
    { int r = default(ValueTaskAwaiter<int>).GetResult(); }
    { default(ValueTaskAwaiter<int>).OnCompleted(continuation: default(Action)); }
    { default(ValueTaskAwaiter<int>).UnsafeOnCompleted(continuation: default(Action)); }
    { _ = default(ConfiguredTaskAwaitable).GetAwaiter(); }
    { _ = default(ConfiguredTaskAwaitable<int>).GetAwaiter(); }
    { _ = default(ConfiguredValueTaskAwaitable).GetAwaiter(); }
    { _ = default(ConfiguredValueTaskAwaitable<int>).GetAwaiter(); }
    { ConfiguredCancelableAsyncEnumerable<string> r = default(ConfiguredCancelableAsyncEnumerable<string>).ConfigureAwait(continueOnCapturedContext: default(bool)); }
    { ConfiguredCancelableAsyncEnumerable<string> r = default(ConfiguredCancelableAsyncEnumerable<string>).WithCancellation(cancellationToken: default(CancellationToken)); }
    { _ = default(ConfiguredCancelableAsyncEnumerable<string>).GetAsyncEnumerator(); }
    { ConfiguredValueTaskAwaitable r = default(ConfiguredAsyncDisposable).DisposeAsync(); }
    { new Lazy<object>(); }
    { new Lazy<object>(isThreadSafe: default(bool)); }
    { new Lazy<object>(mode: default(LazyThreadSafetyMode)); }
    { new Lazy<string>(valueFactory: default(Func<string>)); }
    { new Lazy<string>(valueFactory: default(Func<string>), isThreadSafe: default(bool)); }
    { new Lazy<string>(valueFactory: default(Func<string>), mode: default(LazyThreadSafetyMode)); }
    { new Lazy<string>(value: default(string)); }
    _ = default(Lazy<string>).IsValueCreated;
    _ = default(Lazy<string>).Value;
    { string r = default(Lazy<string>).ToString(); }
    { new Progress<string>(); }
    { new Progress<string>(handler: default(Action<string>)); }
    { new OperationCanceledException(); }
    { new OperationCanceledException(message: default(string)); }
    { new OperationCanceledException(message: default(string), innerException: default(Exception)); }
    { new OperationCanceledException(token: default(CancellationToken)); }
    { new OperationCanceledException(message: default(string), token: default(CancellationToken)); }
    { new OperationCanceledException(message: default(string), innerException: default(Exception), token: default(CancellationToken)); }
    _ = default(OperationCanceledException).CancellationToken;
}
Console.WriteLine("compiled");
