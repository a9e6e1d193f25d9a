//! Title: No Join
//! Objective: Make the assertion fail.
//! Hint: Start the worker, and let it write before Main reads.
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 4

using System.Diagnostics;

int answer = 0;
var worker = new Thread(() => answer = 42);
worker.Start();
Debug.Assert(answer == 0);
