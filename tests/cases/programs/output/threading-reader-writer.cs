var rw = new ReaderWriterLockSlim();
void Probe() => Elsewhere(() =>
{
    bool reads = rw.TryEnterReadLock(0);
    if (reads) rw.ExitReadLock();
    bool upgrades = rw.TryEnterUpgradeableReadLock(1);
    if (upgrades) rw.ExitUpgradeableReadLock();
    bool writes = rw.TryEnterWriteLock(TimeSpan.FromMilliseconds(1));
    if (writes) rw.ExitWriteLock();
    Console.WriteLine($"others: {reads} {upgrades} {writes}");
});
void Show() => Console.WriteLine(
    $"{rw.IsReadLockHeld} {rw.IsUpgradeableReadLockHeld} {rw.IsWriteLockHeld} {rw.CurrentReadCount} {rw.RecursiveReadCount} {rw.RecursiveUpgradeCount} {rw.RecursiveWriteCount}");

Probe();
Try(rw.ExitReadLock);
Try(rw.ExitUpgradeableReadLock);
Try(rw.ExitWriteLock);
rw.EnterReadLock();
Show();
Probe();
Try(rw.EnterReadLock);
Try(rw.EnterUpgradeableReadLock);
Try(rw.EnterWriteLock);
Try(rw.Dispose);
rw.ExitReadLock();

rw.EnterUpgradeableReadLock();
Show();
Probe();
Try(rw.EnterUpgradeableReadLock);
rw.EnterWriteLock();
Probe();
rw.ExitWriteLock();
rw.EnterReadLock();
rw.ExitUpgradeableReadLock();
Show();
rw.ExitReadLock();

rw.EnterWriteLock();
Try(rw.EnterReadLock);
Try(rw.EnterUpgradeableReadLock);
Try(rw.EnterWriteLock);
rw.ExitWriteLock();
Console.WriteLine($"{rw.RecursionPolicy} {rw.WaitingReadCount} {rw.WaitingUpgradeCount} {rw.WaitingWriteCount}");
rw.Dispose();
Try(rw.EnterReadLock);

rw = new ReaderWriterLockSlim(LockRecursionPolicy.SupportsRecursion);
rw.EnterWriteLock();
rw.EnterReadLock();
rw.EnterReadLock();
rw.EnterUpgradeableReadLock();
rw.EnterWriteLock();
Show();
rw.ExitWriteLock();
rw.ExitWriteLock();
Probe();
rw.ExitUpgradeableReadLock();
Try(rw.EnterWriteLock);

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
