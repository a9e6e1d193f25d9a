TaskCompletionSource first = new(), second = new();
Task all = Task.WhenAll(first.Task, second.Task);
new Thread(first.SetResult).Start();
first.Task.Wait();
second.SetResult();
Console.WriteLine(all.IsCompleted);
