// A list is one plain location, so two appends at once are an unsafe call.
var results = new List<int>();
var worker = new Thread(() => results.Add(1));
worker.Start();
results.Add(2);
worker.Join();
