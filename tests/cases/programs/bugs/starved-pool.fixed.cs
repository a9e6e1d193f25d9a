//! Pool: 1
// The pool's only thread blocks on a task that needs a pool thread.
static async Task<int> LoadAsync()
{
    await Task.Delay(10);
    return 1;
}

Console.WriteLine(await Task.Run(async () => await LoadAsync()));
