//! Title: Sent Unsaved, repaired
//! Expect: safe

using System.Diagnostics;

var editor = new Editor();
await editor.CloseAsync();
Debug.Assert(editor.IsSaved);

class Editor
{
    public bool IsSaved { get; private set; }

    public async Task CloseAsync()
    {
        await SaveAsync();
    }

    async Task SaveAsync()
    {
        await Task.Run(() => Console.WriteLine("Saved"));
        IsSaved = true;
    }
}
