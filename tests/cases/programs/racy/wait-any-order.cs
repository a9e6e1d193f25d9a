ManualResetEvent first = new(false), second = new(false);
new Thread(() => { second.Set(); first.Set(); }).Start();
int index = WaitHandle.WaitAny([first, second]);
Console.WriteLine($"{index} {second.WaitOne(0)}");
