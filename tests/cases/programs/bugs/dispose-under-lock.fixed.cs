// Disposing a registration waits for its callback, which wants the lock that the disposer holds.
object gate = new();
var source = new CancellationTokenSource();
var registration = source.Token.Register(() => { lock (gate) { } });
var canceller = new Thread(source.Cancel);
canceller.Start();
lock (gate) registration.Unregister();
canceller.Join();
