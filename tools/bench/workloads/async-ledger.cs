// Tasks move money round a ring of accounts. Each account has an async lock, and the lower number is taken first.
using System.Diagnostics;

class Account(int number)
{
    public readonly int Number = number;
    public readonly SemaphoreSlim Gate = new(1, 1);
    public int Balance = 10;
}

class Program
{
    const int Accounts = 3; // and as many clerks
    const int Rounds = 1;

    static async Task TransferAsync(Account from, Account to, int amount)
    {
        var (first, second) = from.Number < to.Number ? (from, to) : (to, from);
        await first.Gate.WaitAsync();
        await second.Gate.WaitAsync();
        int left = from.Balance - amount;
        await Task.Yield();
        from.Balance = left;
        to.Balance += amount;
        second.Gate.Release();
        first.Gate.Release();
    }

    static async Task WorkAsync(Account from, Account to)
    {
        for (int round = 1; round <= Rounds; round++)
            await TransferAsync(from, to, round);
    }

    static async Task Main()
    {
        var accounts = new Account[Accounts];
        for (int i = 0; i < Accounts; i++)
            accounts[i] = new Account(i);
        var clerks = new Task[Accounts];
        for (int i = 0; i < Accounts; i++)
        {
            Account from = accounts[i], to = accounts[(i + 1) % Accounts];
            clerks[i] = Task.Run(() => WorkAsync(from, to));
        }
        await Task.WhenAll(clerks);
        foreach (Account account in accounts)
            Debug.Assert(account.Balance == 10, "money was lost");
    }
}
