var signal = new AutoResetEvent(false);
var other = new Thread(() => { signal.Set(); signal.Set(); });
other.Start();
signal.WaitOne();
other.Join();
Console.WriteLine(signal.WaitOne(0));
