"""Writes random typed C# programs, which compile, end, and have one output."""
