//! Pool: 1
// A wait that can be cancelled ends on the pool, so the pool's only thread must not block on it.
var permits = new SemaphoreSlim(0);
using var source = new CancellationTokenSource();
Task taker = Task.Run(() => permits.Wait(source.Token));
permits.Release();
taker.Wait();
