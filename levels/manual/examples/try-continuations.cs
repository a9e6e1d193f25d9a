//! Title: On Whose Thread?
//! Objective: Make the assertion fail.
//! Hint: Let Main wait first. At SetResult, choose to run the continuation inline.
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 5

using System.Diagnostics;

var done = new TaskCompletionSource();
var gate = new object();
var worker = new Thread(() =>
{
    lock (gate) done.SetResult();
});
worker.Start();
await done.Task;
Debug.Assert(!Monitor.IsEntered(gate));
