//! Title: Two Arrows
//! Objective: Make the assertion fail.
//! Hint: mine and yours are one box. Let the friend spend before Main looks.
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 4

using System.Diagnostics;

var mine = new Purse();
var yours = mine;
var friend = new Thread(() => yours.Coins = 0);
friend.Start();
Debug.Assert(mine.Coins == 5);

class Purse
{
    public int Coins = 5;
}
