//! Title: A Moving Target
//! Objective: Make the assertion fail.
//! Hint: Let Main turn the page before the reader looks.
//! Goal: failure
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 3

using System.Diagnostics;

int page = 1;
var reader = new Thread(() => Debug.Assert(page == 1));
reader.Start();
page = 2;
