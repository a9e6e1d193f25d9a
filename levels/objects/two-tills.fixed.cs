//! Title: Two Tills, One Drawer, repaired
//! Expect: safe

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
        lock (drawer) drawer.Cash += price;
    }
}
