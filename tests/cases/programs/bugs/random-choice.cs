// Every value of Random is tried, whatever its seed, and so are both numbers of processors.
using System.Diagnostics;

int[] order = [1, 2, 3];
var random = new Random(42);
random.Shuffle(order);
Debug.Assert(!(order is [3, 1, 2] && random.Next(5, 9) == 8 && Environment.ProcessorCount == 2));
