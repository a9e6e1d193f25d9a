//! Title: Just Missed It
//! Objective: Make the assertion fail.
//! Hint: Take the worker past the if, and then let Main cancel.
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 4

using System.Diagnostics;

var cancel = new CancellationTokenSource();
CancellationToken token = cancel.Token;
var worker = new Thread(() =>
{
    if (!token.IsCancellationRequested)
        Debug.Assert(!token.IsCancellationRequested);
});
worker.Start();
cancel.Cancel();
