//! Title: The Second Sitting
//! Objective: Leave a table without its soup.
//! Hint: The restaurant has changed its loop, and the lambda still captures the loop's variable.
//! Hint: Start both waiters before either moves, and look at what each one's table refers to.
//! Hint: A foreach loop declares its variable anew for each round, and nothing ever assigns to it. Can a
//!   waiter's table change?
//! Lesson: Since C# 5, each round of a foreach loop has a variable of its own, so a lambda that captures it
//!   keeps that round's item. A for loop still has one variable for all rounds. The two loops look alike,
//!   and only one of them can be captured as it is.
//! Work: Each table has a waiter of its own, and they work side by side. => keep Main; together 3
//! Goal: exception, failure
//! Memory: sequential
//! Allow: none
//! Expect: safe

using System.Diagnostics;

Table[] tables = [new(), new()];
ServeSoup(tables);
Debug.Assert(tables[0].HasSoup && tables[1].HasSoup);

static void ServeSoup(Table[] tables)
{
    var staff = new List<Thread>();
    foreach (var table in tables)
    {
        var waiter = new Thread(() => table.Serve());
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
