int calls = 0;
var timer = new Timer(_ => Interlocked.Increment(ref calls), null, 0, Timeout.Infinite);
timer.Dispose();
int atDispose = Volatile.Read(ref calls);
Thread.Sleep(1);
Console.WriteLine($"{atDispose} {Volatile.Read(ref calls)}");
