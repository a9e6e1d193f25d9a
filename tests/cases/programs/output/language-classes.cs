namespace Zoo.Animals
{
    public abstract class Animal
    {
        private static int made;
        protected readonly int id = Next("Animal field");
        protected Animal(string name) { Name = name; Console.WriteLine("Animal ctor sees " + Sound()); }
        protected static int Next(string what) { Console.WriteLine(what); return ++made; }
        public string Name { get; }
        public virtual int Legs => 4;
        public abstract string Sound();
        public virtual string Describe() => $"{Name}#{id} has {Legs} legs";
        public string Plain() => "animal";
    }

    public class Bird : Animal
    {
        private readonly string song = "tweet" + Next("Bird field");
        public Bird() : this("bird") { Console.WriteLine("Bird()"); }
        public Bird(string name) : base(name.ToUpper()) { }
        public override int Legs => base.Legs - 2;
        public override string Sound() => song;
        public sealed override string Describe() => base.Describe() + " and wings";
        public new virtual string Plain() => "bird";
        public virtual Animal Mate() => this;
    }

    public sealed class Owl : Bird
    {
        public override string Plain() => "owl";
        public override Owl Mate() => this;
        public Func<string> BaseSound() => base.Sound;
        public override string Sound() => "hoot";
    }
}

namespace Zoo
{
    using Animals;
    using Pen = System.Collections.Generic.List<Zoo.Animals.Animal>;

    partial class Keeper
    {
        private int fed = 1;
        partial void OnFed(Animal animal);
        partial void Unwritten(int value);
        public void Feed(Animal animal) { Unwritten(fed++); OnFed(animal); }
        public class Badge
        {
            public static int Read(Keeper keeper) => keeper.fed;
            public struct Pin { public int Size; }
        }
    }

    partial class Keeper
    {
        partial void OnFed(Animal animal) { fed += animal.Legs; }
    }

    static class Program
    {
        static int Main(string[] args)
        {
            var owl = new Owl();
            Pen pen = new() { owl, new Bird("tit") };
            var keeper = new Keeper();
            foreach (var animal in pen)
            {
                Console.WriteLine(animal.Describe() + " " + animal.Sound() + " " + animal.Plain() + " " + ((Bird)animal).Plain());
                keeper.Feed(animal);
            }
            Console.WriteLine(Keeper.Badge.Read(keeper) + " " + args.Length);
            Console.WriteLine(owl.BaseSound()() + " " + ((Bird)owl).Mate().Sound() + " " + owl.Mate().Plain());
            Console.WriteLine(owl + " " + new Keeper.Badge.Pin() + " " + pen.GetType().Name + " " + pen);
            Console.WriteLine(typeof(int[,]).Name + " " + typeof(Keeper.Badge).FullName + " " + (owl.GetType() == typeof(Owl)));
            Console.WriteLine(nameof(Keeper.Badge) + nameof(keeper.Feed) + nameof(Zoo.Animals));
            return 0;
        }
    }
}
