var countdown = new CountdownEvent(1);
var other = new Thread(() => countdown.Signal());
other.Start();
bool added = countdown.TryAddCount();
other.Join();
Console.WriteLine($"{added} {countdown.IsSet}");
