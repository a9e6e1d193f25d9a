//! Title: A Pool of One
//! Objective: Deadlock the program.
//! Hint: The only thread of the pool waits for work that is queued behind it.
//! Pool: 1
//! Goal: deadlock
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 3

Task outer = Task.Run(() =>
{
    var ready = new ManualResetEventSlim();
    Task.Run(ready.Set);
    ready.Wait();
});
outer.Wait();
