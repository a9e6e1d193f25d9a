var source = new CancellationTokenSource();
Thread main = Thread.CurrentThread;
string where = "nowhere";
var other = new Thread(source.Cancel);
other.Start();
source.Token.Register(() => where = Thread.CurrentThread == main ? "main" : "other").Dispose();
string atDispose = where;
other.Join();
Console.WriteLine($"{atDispose} {where}");
