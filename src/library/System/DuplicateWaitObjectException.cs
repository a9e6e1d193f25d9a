namespace System;

public class DuplicateWaitObjectException : ArgumentException
{
    public DuplicateWaitObjectException() : base("Duplicate objects in argument.") { }
}
