//! Title: Closing Time
//! Objective: Make the program throw an exception.
//! Hint: Let the porter close the channel before Main writes.
//! Goal: exception
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 4

using System.Threading.Channels;

var letters = Channel.CreateUnbounded<string>();
var porter = new Thread(() => letters.Writer.Complete());
porter.Start();
await letters.Writer.WriteAsync("Dear Ada");
