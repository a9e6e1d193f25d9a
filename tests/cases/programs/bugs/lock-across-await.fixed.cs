// After an await the method may be on another thread, so its lock must belong to no thread.
var gate = new SemaphoreSlim(1);
await gate.WaitAsync();
try { await Task.Delay(10); }
finally { gate.Release(); }
