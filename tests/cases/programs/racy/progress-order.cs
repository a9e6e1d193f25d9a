var seen = new System.Collections.Concurrent.ConcurrentQueue<int>();
var done = new CountdownEvent(2);
IProgress<int> progress = new Progress<int>(n => { seen.Enqueue(n); done.Signal(); });
progress.Report(1);
progress.Report(2);
done.Wait();
Console.WriteLine(string.Join("", seen));
