//! Title: All Hands Waiting
//! Objective: Bring the server to a halt.
//! Hint: The pool has two threads, and there are two requests. Who runs the rest of QueryAsync?
//! Hint: Let Main start both requests. Let each of the pool's threads take one before either goes on. Then
//!   advance both until they block on Result.
//! Tutorial: In this level the pool has only two threads. Work that finds none free waits in the pool's
//!   queue. Where a thread could take more than one piece of it, you pick.
//! Lesson: Each request held a thread of the pool while it waited for work that needed one. No lock is
//!   involved, and one request alone never hangs. .NET's pool adds threads when it starves, up to its
//!   limit, so a real server crawls before it stops. An await gives the thread back while it waits.
//! Work: Both requests are answered, with what the database said. => keep Main, QueryAsync; prints 42;
//!   prints 42
//! Pool: 2
//! Goal: deadlock
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 6

Task first = Task.Run(() => Server.Handle());
Task second = Task.Run(() => Server.Handle());
Task.WaitAll(first, second);

static class Server
{
    public static void Handle()
    {
        int answer = QueryAsync().Result;
        Console.WriteLine(answer);
    }

    static async Task<int> QueryAsync()
    {
        await Task.Yield();
        return 42;
    }
}
