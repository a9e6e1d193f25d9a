//! Title: Which Table?, repaired
//! Expect: safe

using System.Diagnostics;

Table[] tables = [new(), new()];
ServeSoup(tables);
Debug.Assert(tables[0].HasSoup && tables[1].HasSoup);

static void ServeSoup(Table[] tables)
{
    var staff = new List<Thread>();
    for (int i = 0; i < tables.Length; i++)
    {
        int mine = i;
        var waiter = new Thread(() => tables[mine].Serve());
        staff.Add(waiter);
        waiter.Start();
    }
    foreach (var waiter in staff) waiter.Join();
}

class Table
{
    public bool HasSoup;

    public void Serve() => HasSoup = true;
}
