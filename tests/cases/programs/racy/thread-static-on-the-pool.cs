// Later work may be on the thread of earlier work, and find its value.
Task.Run(() => Cache.value = 1).Wait();
Console.WriteLine(Task.Run(() => Cache.value).Result);

static class Cache
{
    [ThreadStatic] public static int value;
}
