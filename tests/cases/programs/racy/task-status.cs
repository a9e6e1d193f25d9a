Task task = Task.Run(() => Thread.Yield());
Task next = task.ContinueWith(_ => { });
TaskStatus later = next.Status, earlier = task.Status;
Console.WriteLine($"{earlier} {later == TaskStatus.WaitingForActivation}");
