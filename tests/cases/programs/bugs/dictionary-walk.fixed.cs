// Overwriting and removing do not end a walk.
var stock = new Dictionary<string, int> { ["tea"] = 1, ["jam"] = 2 };
new Thread(() => { lock (stock) stock["tea"] = 3; lock (stock) stock.Remove("jam"); }).Start();

IEnumerator<string> walk;
lock (stock) walk = stock.Keys.GetEnumerator();
while (true)
    lock (stock)
        if (!walk.MoveNext()) break;
