for (int i = 0; i < 4; i++)
{
    try
    {
        try
        {
            if (i == 0)
                continue;
            if (i == 2)
                goto done;
            Console.WriteLine("body");
        }
        finally
        {
            Console.WriteLine("in" + i);
        }
    }
    finally
    {
        Console.WriteLine("out" + i);
    }
}
done : Console.WriteLine(R());
int k = 0;

again : switch (k++)
{
case 0:
goto case 5; case 1:
    goto default;
case 5:
    Console.WriteLine("five");
    goto again;
default:
    Console.WriteLine("default");
    break;
}

switch ("b")
{
case "a":
case "b":
    int shared = 1;
    Console.WriteLine(shared);
goto case "c"; case "c":
    shared = 2;
    Console.WriteLine(shared);
    break;
}

try
{
    try
    {
        throw new Exception("a");
    }
    finally
    {
        Console.WriteLine("f");
        throw new Exception("b");
    }
}
catch (Exception e) when (T(e))
{
    Console.WriteLine(e.Message);
}

static bool T(Exception e)
{
    Console.WriteLine("filter " + e.Message);
    return true;
}

static int R()
{
    int x = 1;
    try
    {
        return x;
    }
    finally
    {
        x = 2;
    }
}
