try { new Outer().Go(); } catch (My<int> e) when (e.V == 1) { Console.WriteLine(e.Message + e.V); } try { T<FormatException>(); } catch (Exception e) { Console.WriteLine("out " + e.GetType()); }
void T<E>() where E : Exception { try { throw new FormatException(); } catch (E) { Console.Write("in "); throw new My<E>(null); } }
class My<T>(T v) : Exception("my") { public T V => v; public override string Message => base.Message + "!"; } class Outer { public void Go() => throw new My<int>(1); }
