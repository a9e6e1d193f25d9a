//! Title: The Late Guest, repaired
//! Expect: safe

var party = new Party();
var latecomer = new Thread(() => party.Admit("Bob"));
latecomer.Start();
foreach (string guest in party.Guests())
    Console.WriteLine($"Hello, {guest}");

class Party
{
    readonly List<string> _guests = ["Ada"];

    public void Admit(string guest)
    {
        lock (_guests) _guests.Add(guest);
    }

    public IEnumerable<string> Guests()
    {
        lock (_guests) return _guests.ToArray();
    }
}
