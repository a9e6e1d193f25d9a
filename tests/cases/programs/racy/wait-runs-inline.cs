Console.WriteLine(Task.Run(() =>
{
    Thread waiter = Thread.CurrentThread;
    return Task.Run(() => Thread.CurrentThread == waiter).Result;
}).Result);
