//! Timeouts: last
// Of the times that could run out, the shortest does. So a watchdog fires only if it is shorter than the work.
const int Limit = 5;

using var source = new CancellationTokenSource(Limit);
Task work = Task.Delay(50, source.Token).WaitAsync(TimeSpan.FromMilliseconds(Limit));
if (await Task.WhenAny(work, Task.Delay(Limit)) != work) throw new TimeoutException();
await work;
