namespace CadBridge.Core.Tests;

public sealed class NamesTests
{
    private static readonly string[] Layers = ["Default", "Level 1::Walls", "Doors"];

    [Theory]
    [InlineData("Defualt", "Closest: \"Default\".")]
    [InlineData("wals", "Closest: \"Level 1::Walls\".")]
    [InlineData("door", "Closest: \"Doors\".")]
    [InlineData("Roof", "Choose from 3: \"Default\", \"Level 1::Walls\", \"Doors\".")]
    public void Only_a_close_name_is_called_closest(string given, string advice) => Assert.Equal(advice, Names.Advice(given, Layers));
}
