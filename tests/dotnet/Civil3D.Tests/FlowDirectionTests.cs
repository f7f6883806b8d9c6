namespace CadBridge.Civil3D.Tests;

/// <summary>Backfalls among pipes whose flow follows the slope.</summary>
public sealed class FlowDirectionTests(RunningPlugin plugin) : IClassFixture<RunningPlugin>
{
    // A pipe is written as it was drawn: "AB-" falls from A to B, "AB+" rises, and a "!" sets its flow from A to B.
    [Theory]
    [InlineData("AB- BC- CD+ DE+ EF+", "CD+ DE+ EF+")]
    [InlineData("AB- BC+ CD-", "BC+")]
    [InlineData("AB+ BC- CD-", "AB+")]
    [InlineData("AB- BC- CD+", "CD+")]
    [InlineData("AB+ BC+ CD+", "")]
    [InlineData("AB+ BC- CD+ DE+", "BC-")]
    [InlineData("AB- BC- CD- BX+ CY+", "")]
    [InlineData("AW- BW-", "")]
    [InlineData("AB- BC- BD- CE- DE- EF-", "")]
    [InlineData("AB+!", "AB+!")]
    [InlineData("SA-! AB- SC-! DC+", "")]
    [InlineData("AB- CD- DE+ EF-", "DE+")]
    public async Task The_pipes_that_climb_towards_the_outfall_are_found(string network, string climbing)
    {
        var reply = await plugin.RunWithHelpersAsync("flow_direction", $"""
            var drawn = "{network}".Split(' ').Select(text =>
                (new GravityPipe(text, text[..1], text[1..2], 10, text[2] == '+' ? 11 : 9, 50, 1, null), text.EndsWith('!')));
            var findings = PipeFindings(TowardsOutfalls(drawn.ToList()), 0.5, 10, 0);
            return string.Join(" ", findings.Where(found => found.problem.StartsWith("rises")).Select(found => found.pipe));
            """);
        Assert.Equal(climbing, (string?)reply["result"]);
    }

    [Fact]
    public async Task A_network_drawn_downstream_shows_its_one_backfall_wherever_that_is()
    {
        var reply = await plugin.RunWithHelpersAsync("flow_direction", """
            var random = new Random(3);
            return Enumerable.Range(0, 300).Count(_ =>
            {
                // Structure 0 is the outfall, and pipe n leaves structure n.
                var count = random.Next(4, 40);
                var faulty = random.Next(1, count + 1);
                int Below(int n) => n < 4 ? n - 1 : random.Next(3, n);
                var drawn = Enumerable.Range(1, count).Select(n =>
                    (new GravityPipe($"{n}", $"{n}", $"{Below(n)}", 10, n == faulty ? 11 : 9, 50, 1, null), false));
                var climbing = TowardsOutfalls(drawn.ToList().OrderBy(_ => random.Next()).ToList())
                    .Where(pipe => pipe.ToInvert > pipe.FromInvert);
                return climbing.Select(pipe => pipe.Name).SequenceEqual(new[] { $"{faulty}" });
            });
            """);
        Assert.Equal(300, (int?)reply["result"]);
    }
}
