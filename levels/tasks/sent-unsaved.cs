//! Title: Sent Unsaved
//! Objective: Close the editor with the letter not yet saved.
//! Hint: CloseAsync calls SaveAsync first. Does it wait for it?
//! Hint: Advance only Main, and leave the pool's thread standing.
//! Tutorial: A task stands for work that may not be done yet. Task.Run hands the work to the thread pool,
//!   whose threads get columns like any other.
//! Tutorial: At an await of an unfinished task, an async method does not block. It returns to its caller,
//!   and its rest waits beside the board until the task is done.
//! Lesson: Calling an async method runs it only as far as its first await of something unfinished. The task
//!   that it returns is the one way to learn when the rest has run, or that it threw. Here it was dropped,
//!   and _ = only silenced the compiler's warning. Await it.
//! Work: The letter is saved by the time that the editor has closed. => keep Main, IsSaved, SaveAsync;
//!   prints Saved
//! Intended: no-switch
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 4

using System.Diagnostics;

var editor = new Editor();
await editor.CloseAsync();
Debug.Assert(editor.IsSaved);

class Editor
{
    public bool IsSaved { get; private set; }

    public Task CloseAsync()
    {
        _ = SaveAsync();
        return Task.CompletedTask;
    }

    async Task SaveAsync()
    {
        await Task.Run(() => Console.WriteLine("Saved"));
        IsSaved = true;
    }
}
