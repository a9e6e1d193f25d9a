// After an await the method may be on another thread, which does not hold the lock.
var rw = new ReaderWriterLockSlim();
rw.EnterWriteLock();
try { await Task.Delay(10); }
finally { rw.ExitWriteLock(); }
