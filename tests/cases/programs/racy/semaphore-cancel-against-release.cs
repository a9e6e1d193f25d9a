var permits = new SemaphoreSlim(0);
var source = new CancellationTokenSource();
Task wait = permits.WaitAsync(source.Token);
source.Cancel();
permits.Release();
try { await wait; }
catch (OperationCanceledException) { }
Console.WriteLine($"{wait.Status} {permits.CurrentCount}");
