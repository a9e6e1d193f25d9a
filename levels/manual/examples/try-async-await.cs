//! Title: Meanwhile
//! Objective: Make the assertion fail.
//! Hint: Take Main to the write, and let the pool run the rest of CheckAsync after it.
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 4

using System.Diagnostics;

bool open = true;
Task check = CheckAsync();
open = false;
await check;

async Task CheckAsync()
{
    if (!open) return;
    await Task.Yield();
    Debug.Assert(open);
}
