// Reading a collection prevents no hoist, so the consumer may never see the item.
var jobs = new Queue<int>();
new Thread(() => jobs.Enqueue(1)).Start();
while (!jobs.Any()) { }
