//! Title: A Show of Hands
//! Objective: Make a vote go missing.
//! Hint: AddOrUpdate calls OneMore outside its locks too. Get both threads in there with the same count.
//! Hint: Let one thread finish, and follow the other. Where does it go after it has returned 2?
//! Hint: The new value is stored only if the old one is still there. If not, AddOrUpdate starts over. Can a
//!   count be stored that missed a vote?
//! Lesson: AddOrUpdate is a compare-and-swap loop: it calls your function, and tries again if the value has
//!   changed meanwhile. The function may run any number of times, but just one result counts, and that was
//!   made from the latest value. So it must compute, and do nothing else.
//! Work: Both votes are counted. => keep Main
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: safe

using System.Collections.Concurrent;
using System.Diagnostics;

var votes = new ConcurrentDictionary<string, int>();
votes["tea"] = 1;
var voter = new Thread(() =>
    votes.AddOrUpdate("tea", 1, OneMore));
voter.Start();
votes.AddOrUpdate("tea", 1, OneMore);
voter.Join();
Debug.Assert(votes["tea"] == 3);

static int OneMore(string drink, int count)
{
    Console.WriteLine($"{count} for {drink}, and mine");
    return count + 1;
}
