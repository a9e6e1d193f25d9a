//! Title: One More
//! Objective: Make the program throw an exception.
//! Hint: Let Main print the first number. Then run the adder, and go on with Main.
//! Goal: exception, unsafe-call
//! Memory: sequential
//! Allow: none
//! Expect: winnable
//! Par: 3

List<int> numbers = [1];
var adder = new Thread(() => numbers.Add(2));
adder.Start();
foreach (int number in numbers)
    Console.WriteLine(number);
