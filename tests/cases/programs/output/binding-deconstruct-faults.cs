int x = 0; int[] a = [0]; N n = null!; var list = new List<int>(); string[] s = [];
static (int, int) V() { Console.WriteLine("value"); return (1, 2); }
try { (x, a[2]) = V(); } catch (IndexOutOfRangeException) { Console.WriteLine("array " + x); }
x = 0; try { (x, n.F) = V(); } catch (NullReferenceException) { Console.WriteLine("field " + x); }
x = 0; try { (x, n.P) = V(); } catch (NullReferenceException) { Console.WriteLine("property " + x); }
x = 0; try { (x, list[0]) = V(); } catch (ArgumentException) { Console.WriteLine("list " + x); }
x = 0; try { (x, s[0]) = (1, ""); } catch (IndexOutOfRangeException) { Console.WriteLine("strings " + x); }
x = 0; try { (x, a[2]) = await Task.FromResult(V()); } catch (IndexOutOfRangeException) { Console.WriteLine("awaited " + x); }
N[] open = []; object[] objects = [];
x = 0; try { (x, open[0]) = (1, n); } catch (IndexOutOfRangeException) { Console.WriteLine("class " + x); }
x = 0; try { (x, objects[0]) = (1, n); } catch (IndexOutOfRangeException) { Console.WriteLine("object " + x); }
class N { public int F; public int P { get; set; } }
