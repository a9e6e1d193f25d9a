// A slow callback is still running when the next tick comes.
using System.Diagnostics;

int inside = 0;
var ticked = new ManualResetEventSlim();
using var timer = new Timer(_ =>
{
    Debug.Assert(Interlocked.Increment(ref inside) == 1);
    Interlocked.Decrement(ref inside);
    ticked.Set();
}, null, 10, Timeout.Infinite);
ticked.Wait();
