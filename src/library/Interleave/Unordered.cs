namespace Interleave;

/// <summary>Choices of order, where .NET promises none.</summary>
internal static class Unordered
{
    private const int MostInAnyOrder = 4;

    public static int Pick(int count) => count == 1 ? 0 : Primitive.Choose(count);

    /// <summary>A few items come in any order. More come forwards or backwards, and the verdict says so.</summary>
    public static Chain<T> Arrange<T>(Chain<T> items, string owner)
    {
        int count = Chain.Count<T>(items);
        if (count > MostInAnyOrder)
        {
            Primitive.Assume("a " + owner + " with more than four parts is listed in one of two orders");
            return Primitive.Choose(2) == 0 ? items : Chain.Reverse<T>(items);
        }
        Chain<T> arranged = null;
        for (; count > 0; count--)
        {
            int index = Pick(count);
            arranged = Chain.Append<T>(arranged, Chain.At<T>(items, index));
            items = Chain.RemoveAt<T>(items, index);
        }
        return arranged;
    }
}
