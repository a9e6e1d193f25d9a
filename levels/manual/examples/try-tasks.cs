//! Title: Side by Side
//! Objective: Make the assertion fail.
//! Hint: Let Main and the pool read count before either writes it.
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 6

using System.Diagnostics;

int count = 0;
Task task = Task.Run(() => { count++; });
count++;
await task;
Debug.Assert(count == 2);
