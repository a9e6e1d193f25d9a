// No caller can catch what an async void method throws.
static async Task Save()
{
    await Task.Yield();
    throw new InvalidOperationException("disk full");
}

try { await Save(); }
catch (InvalidOperationException) { }
