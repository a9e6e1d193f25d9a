//! Title: The Dropped Plate
//! Objective: Make a plate vanish from the pile.
//! Hint: Push checks that the top is still the one that it saw. Does Pop?
//! Hint: Stop Main in Pop, just before the Exchange. Let the washer push its plate, and then go on with
//!   Main.
//! Tutorial: An object that no arrow leads to is garbage. Its box fades, and then it is gone.
//! Lesson: Exchange is atomic, but it stores a decision that was made earlier. The plate that arrived in
//!   between was cut off from the pile, and the garbage collector took it without a word. CompareExchange
//!   stores only if the top is still the one that the decision was about.
//! Work: One plate is taken and one is added, so one is left. Push is right as it is. => keep Main, Push
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 6

using System.Diagnostics;

var pile = new Pile { Top = new Plate() };
var washer = new Thread(() => pile.Push(new Plate()));
washer.Start();
Plate taken = pile.Pop();
washer.Join();
Debug.Assert(pile.Top is { Below: null } && pile.Top != taken);

class Plate
{
    public Plate? Below;
}

class Pile
{
    public Plate? Top;

    public void Push(Plate plate)
    {
        do plate.Below = Top;
        while (!Replace(plate.Below, plate));
    }

    public Plate Pop()
    {
        Plate top = Top!;
        Interlocked.Exchange(ref Top, top.Below);
        return top;
    }

    bool Replace(Plate? old, Plate? top) =>
        Interlocked.CompareExchange(ref Top, top, old) == old;
}
