//! Title: Two Calls
//! Objective: Make the program throw an exception.
//! Hint: Take Main past the if, and then run the cleaner.
//! Goal: exception
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 5

using System.Collections.Concurrent;

var stock = new ConcurrentDictionary<string, int>();
stock["tea"] = 3;
var cleaner = new Thread(() => stock.TryRemove("tea", out _));
cleaner.Start();
if (stock.ContainsKey("tea"))
    Console.WriteLine(stock["tea"]);
