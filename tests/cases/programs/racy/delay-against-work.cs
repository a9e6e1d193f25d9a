Task<int> work = Task.Run(() => { Thread.Sleep(1); return 1; });
try { Console.WriteLine(await work.WaitAsync(TimeSpan.FromMilliseconds(1))); }
catch (TimeoutException) { Console.WriteLine("late"); }
