//! Title: The Late Guest
//! Objective: Break the loop that greets the guests.
//! Hint: Every member of Party takes the lock. What does Guests hand out, and when is that used?
//! Hint: Let Main greet Ada. Run the latecomer to the end, and then let Main look for the next guest.
//! Tutorial: A List is not thread-safe, and a foreach loop is many calls of it, one for each item. Advance
//!   steps over a call of the library, and Advance inside can stop within one.
//! Lesson: The lock covered fetching the reference, and the loop ran after it, on the list itself. A List
//!   notices that it has changed under a foreach, and throws. Hand out a copy made under the lock, and the
//!   caller can take as long as it likes.
//! Work: Ada is greeted, and so is Bob if he comes in time. => keep Main; no catch; prints Hello, Ada; may
//!   print Hello, Bob
//! Goal: exception, unsafe-call
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 6

var party = new Party();
var latecomer = new Thread(() => party.Admit("Bob"));
latecomer.Start();
foreach (string guest in party.Guests())
    Console.WriteLine($"Hello, {guest}");

class Party
{
    readonly List<string> _guests = ["Ada"];

    public void Admit(string guest)
    {
        lock (_guests) _guests.Add(guest);
    }

    public IEnumerable<string> Guests()
    {
        lock (_guests) return _guests;
    }
}
