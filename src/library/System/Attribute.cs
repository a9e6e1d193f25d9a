namespace System;

/// <summary>The base of attributes, which a program may declare and apply, but not read.</summary>
public abstract class Attribute
{
}
