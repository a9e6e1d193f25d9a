//! Title: All Hands Waiting, repaired
//! Pool: 2
//! Expect: safe

Task first = Task.Run(() => Server.Handle());
Task second = Task.Run(() => Server.Handle());
Task.WaitAll(first, second);

static class Server
{
    public static async Task Handle()
    {
        int answer = await QueryAsync();
        Console.WriteLine(answer);
    }

    static async Task<int> QueryAsync()
    {
        await Task.Yield();
        return 42;
    }
}
