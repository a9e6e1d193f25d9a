// No caller can catch what an async void method throws.
static async void Save()
{
    await Task.Yield();
    throw new InvalidOperationException("disk full");
}

try { Save(); }
catch (InvalidOperationException) { }
