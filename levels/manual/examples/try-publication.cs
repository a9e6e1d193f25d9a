//! Title: Wet Paint
//! Objective: Make the assertion fail.
//! Hint: Stop Main between its last two lines, and run the visitor.
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 6

using System.Diagnostics;

Sign? sign = null;
var visitor = new Thread(() =>
    Debug.Assert(sign == null || sign.Text != null));
visitor.Start();
sign = new Sign();
sign.Text = "Open";

class Sign
{
    public string? Text;
}
