//! Title: Read Twice
//! Objective: Make the program throw an exception.
//! Hint: Take the alarm past the if, and then let Main unsubscribe.
//! Goal: exception
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 5

Action beep = () => Console.WriteLine("Beep");
Action? ring = beep;
var alarm = new Thread(() =>
{
    if (ring != null)
        ring();
});
alarm.Start();
ring -= beep;
