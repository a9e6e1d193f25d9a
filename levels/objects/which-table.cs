//! Title: Which Table?
//! Objective: Leave a table without its soup.
//! Hint: Each waiter is told to serve tables[i]. When does a waiter find out what i is?
//! Hint: Start the first waiter, and keep it standing until Main has finished the loop. Then let the waiter
//!   go.
//! Tutorial: A lambda that uses a local variable captures it. The variable moves into an object, where the
//!   lambda and the method round it both use it.
//! Lesson: A lambda captures the variable, not the value that it had. A for loop has one i for all its
//!   rounds, so each waiter serves whichever table the loop has got to, even the one past the end. Copy i
//!   to a variable declared inside the loop, and each lambda has its own.
//! Work: Each table has a waiter of its own, and they work side by side. => keep Main; together 3
//! Goal: exception, failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 9

using System.Diagnostics;

Table[] tables = [new(), new()];
ServeSoup(tables);
Debug.Assert(tables[0].HasSoup && tables[1].HasSoup);

static void ServeSoup(Table[] tables)
{
    var staff = new List<Thread>();
    for (int i = 0; i < tables.Length; i++)
    {
        var waiter = new Thread(() => tables[i].Serve());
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
