// Each call is under the lock, but a key may be added between two steps of the walk.
var stock = new Dictionary<string, int> { ["tea"] = 1, ["jam"] = 2 };
new Thread(() => { lock (stock) stock["fig"] = 3; }).Start();

IEnumerator<string> walk;
lock (stock) walk = stock.Keys.GetEnumerator();
while (true)
    lock (stock)
        if (!walk.MoveNext()) break;
