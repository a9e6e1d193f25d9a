namespace Interleave;

/// <summary>The saved frame of an iterator or an async method. Only the machine makes one.</summary>
internal sealed class Coroutine
{
}
