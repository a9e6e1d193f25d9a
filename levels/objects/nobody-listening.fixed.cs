//! Title: Nobody Listening, repaired
//! Expect: safe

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
        Rang?.Invoke();
    }
}
