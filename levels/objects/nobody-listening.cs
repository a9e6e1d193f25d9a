//! Title: Nobody Listening
//! Objective: Make the doorbell throw an exception.
//! Hint: An event with no handlers is null, so Press checks first. How many times does it read Rang?
//! Hint: Take the visitor past the if. Let Main unsubscribe, and then go on with the visitor.
//! Tutorial: An event is a field that refers to a delegate: an object that lists the methods to call. +=
//!   and -= make the field refer to another list, or to null when none is left.
//! Lesson: The check and the call each read the field, and the last handler left between them.
//!   Rang?.Invoke() reads it once, and calls what it read. That is why events are raised in that way.
//! Work: Whoever is listening hears the bell. => keep Main; no catch; may print Ding dong
//! Goal: exception
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 5

var bell = new Doorbell();
Action chime = () => Console.WriteLine("Ding dong");
bell.Rang += chime;
var visitor = new Thread(bell.Press);
visitor.Start();
bell.Rang -= chime;

class Doorbell
{
    public event Action? Rang;

    public void Press()
    {
        if (Rang != null)
            Rang();
    }
}
