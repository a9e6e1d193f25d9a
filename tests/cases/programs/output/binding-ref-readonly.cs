// A method that changes a struct runs on a copy of what is `ref readonly`.
var holder = new Holder();
holder.View.Bump();
ref readonly Tally view = ref holder.View;
view.Bump();
Console.WriteLine(holder.View.Count);

class Holder { Tally tally; public ref readonly Tally View => ref tally; }
struct Tally { public int Count; public void Bump() => Count++; }
