// A thread that is already blocked gets the permit before an asynchronous waiter.
var permits = new SemaphoreSlim(0);
var blocked = new Thread(() => permits.Wait());
blocked.Start();
Thread.Yield();
Task wait = permits.WaitAsync();
permits.Release();
Console.WriteLine(wait.IsCompleted);
permits.Release();
