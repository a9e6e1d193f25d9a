//! Title: Two Tills, One Drawer
//! Objective: Make the day's takings come out short.
//! Hint: Each thread has a till of its own, so there is no lock. Follow the arrows: how many drawers are
//!   there?
//! Hint: Advance Main to start the clerk. With Advance inside, let Main read Cash and no more. Run the
//!   clerk to the end, and then Main.
//! Tutorial: From here on, the levels are whole C# programs. Only Main is running at first. Another thread
//!   gets its column when Start is called, and loses it when it ends.
//! Tutorial: Each object is a box, and each reference is an arrow to one. Assigning a reference, or passing
//!   it to a method, draws one more arrow. It never copies the box.
//! Lesson: Two objects that look separate can refer to a third. Whatever two threads can reach by following
//!   arrows is shared, however many steps away it is. Locking each till would not have helped either: the
//!   lock belongs with the object that holds the data.
//! Work: Both sales end up in the drawer. => keep Main
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 6

using System.Diagnostics;

var drawer = new Drawer();
Till left = new(drawer), right = new(drawer);
var clerk = new Thread(() => left.Sell(3));
clerk.Start();
right.Sell(4);
clerk.Join();
Debug.Assert(drawer.Cash == 7);

class Drawer
{
    public int Cash;
}

class Till(Drawer drawer)
{
    public void Sell(int price)
    {
        drawer.Cash += price;
    }
}
