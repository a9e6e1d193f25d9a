int x = 0; int[] a = [0]; N n = null!; var list = new List<int>(); string[] s = [];
static (int, int) V() { Console.WriteLine("value"); return (1, 2); }
try { (x, a[2]) = V(); } catch (IndexOutOfRangeException) { Console.WriteLine("array " + x); }
x = 0; try { (x, n.F) = V(); } catch (NullReferenceException) { Console.WriteLine("field " + x); }
x = 0; try { (x, n.P) = V(); } catch (NullReferenceException) { Console.WriteLine("property " + x); }
x = 0; try { (x, list[0]) = V(); } catch (ArgumentException) { Console.WriteLine("list " + x); }
x = 0; try { (x, s[0]) = (1, ""); } catch (IndexOutOfRangeException) { Console.WriteLine("strings " + x); }
class N { public int F; public int P { get; set; } }
