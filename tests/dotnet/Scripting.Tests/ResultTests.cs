using System.Text.Json.Nodes;

namespace CadBridge.Scripting.Tests;

public sealed class ResultTests(ScriptHost host)
{
    [Theory]
    [InlineData("new { ObjectName = \"标高\", Missing = (string)null, URL = 'u' }", """{"objectName":"标高","missing":null,"url":"u"}""")]
    [InlineData("new { Name = 1, name = 2 }", """{"Name":1,"name":2}""")]
    [InlineData(
        "(long.MaxValue, ulong.MaxValue, 6543210.123456789, 0.1 + 0.2, 0.1f, 1.10m, 1e21)",
        "[9223372036854775807,18446744073709551615,6543210.123456789,0.30000000000000004,0.1,1.10,1E+21]")]
    [InlineData("(DayOfWeek.Monday, new DateTime(2026, 1, 2, 3, 4, 5, DateTimeKind.Utc), Guid.Empty)", """["Monday","2026-01-02T03:04:05Z","00000000-0000-0000-0000-000000000000"]""")]
    [InlineData("new Dictionary<object, Position> { [\"Keep Me\"] = new(1, 2), [1.5] = default }", """{"Keep Me":{"x":1,"y":2},"1.5":{"x":0,"y":0}}""")]
    [InlineData("new Dictionary<string, int> { [\"a\"] = 1 }.Take(1)", """[{"key":"a","value":1}]""")]
    [InlineData("new[,] { { 1, 2 }, { 3, 4 } }", "[[1,2],[3,4]]")]
    [InlineData("System.Text.Json.Nodes.JsonNode.Parse(\"{\\\"A\\\":[9007199254740993,null,\\\"b\\\"]}\")", """{"A":[9007199254740993,null,"b"]}""")]
    [InlineData("new { A = new[] { 1, double.NaN } }", """{"result":{"a":[1,null]},"nonFinite":{"count":1,"paths":["$.a[1]"]}}""")]
    public async Task A_value_becomes_exact_JSON(string value, string expected) =>
        Assert.Equal(expected, await host.JsonAsync($"return {value};"));

    [Theory]
    [InlineData("return new { Pegs = new[] { new Peg() } };", "$.pegs[0] is a Surveying.Peg")]
    [InlineData("class Node { public Node Next; } var node = new Node(); node.Next = node; return node;", "refers to itself")]
    public async Task What_is_not_data_is_refused_before_the_commit(string code, string expected)
    {
        var reply = await host.Bridge.CallAsync("executeCode", new { code });
        Assert.Contains(expected, reply.Failed("RESULT_SERIALIZATION_FAILED", "rolled_back"), StringComparison.Ordinal);
    }

    [Fact]
    public async Task A_long_list_is_cut_and_its_neighbours_stay()
    {
        var reply = await host.ValueAsync("return new { Rows = Enumerable.Range(0, 2500).Where(_ => true), Unit = \"m\" };");
        var cut = reply["truncated"]!.AsArray().Single()!;
        Assert.Equal(
            ("$.rows", 1000, 2500, "m"),
            ((string)cut["path"]!, (int)cut["returned"]!, (int)cut["total"]!, (string)reply["result"]!["unit"]!));
        Assert.Equal(Enumerable.Range(1000, 1500), (await host.FetchAllAsync(cut["cursor"])).Select(item => (int)item!));
    }

    [Theory]
    [InlineData("return All(0);")]
    [InlineData("return All(0).Select(_ => All(0).Select(All));")]
    public async Task An_endless_sequence_is_cut_with_no_total(string code)
    {
        var reply = await host.ValueAsync($"IEnumerable<int> All(int n) {{ while (true) yield return n++; }} {code}");
        var cut = reply["truncated"]![0]!.AsObject();
        Assert.Equal((1000, 200_000, true, null), ((int)cut["returned"]!, (int)cut["kept"]!, cut.ContainsKey("total"), cut["total"]));
    }

    [Fact]
    public async Task Long_output_is_cut_and_can_be_fetched()
    {
        var output = (string)(await host.QueryAsync("Console.Write(new string('a', 50_000) + 'z');"))["output"]!;
        var rest = await host.FetchAllAsync(output.Split('"')[1]);
        Assert.Equal(new string('a', 50_000) + 'z', output.Split('\n')[0] + string.Concat(rest.Select(piece => (string)piece!)));
    }

    [Fact]
    public async Task A_picture_travels_beside_the_result()
    {
        const string Png = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";
        const string JpegHeader = "FFD8FFE00004AAAAFFC0000B0800020003010111";
        var reply = await host.QueryAsync($$"""
            object Picture(byte[] data) { var path = NewImagePath(); System.IO.File.WriteAllBytes(path, data); return ImageFile(path); }
            return new[] { Picture(Convert.FromBase64String("{{Png}}")), Picture(Convert.FromHexString("{{JpegHeader}}")) };
            """);
        Assert.Equal(
            """[{"image":1,"mimeType":"image/png","bytes":70,"width":1,"height":1},{"image":2,"mimeType":"image/jpeg","bytes":20,"width":3,"height":2}]""",
            reply["result"]?.ToJsonString());
        Assert.Equal(Png, (string?)reply["images"]![0]!["data"]);
    }

    [Fact]
    public void Any_value_fits_a_reply_and_can_be_put_together_again()
    {
        for (var seed = 0; seed < 30; seed++)
        {
            var value = RandomValue(new Random(seed), 300_000, 0);
            var spool = new Spool(Guid.NewGuid().ToString("N"));
            var json = System.Text.Encoding.UTF8.GetString(ScriptResult.Write(value, _ => null, spool, []).Utf8);
            Assert.True(json.Length <= 40_000, $"Seed {seed} gave {json.Length} characters.");
            Assert.True(
                JsonNode.DeepEquals(JsonNode.Parse(value.ToJsonString()), Reassemble(JsonNode.Parse(json)!, spool)),
                $"Seed {seed} lost data.");
        }
    }

    private static JsonNode RandomValue(Random random, int size, int depth)
    {
        string[] letters = ["a", "\"", "\u0001", "标", "😀"];
        var count = Math.Min(size / 8, new[] { 1, 3, 40, 1500 }[random.Next(4)]);
        var parts = Enumerable.Range(0, count).Select(_ => RandomValue(random, random.Next(2 * size / count), depth + 1));
        return (depth > 3 || count == 0 ? random.Next(2) : random.Next(1, 5)) switch
        {
            0 => JsonValue.Create(random.NextInt64()),
            1 => JsonValue.Create(string.Concat(random.GetItems(letters, size / 4))),
            2 => new JsonObject(parts.Select((part, index) => KeyValuePair.Create<string, JsonNode?>($"k{index}", part))),
            _ => new JsonArray([.. parts]),
        };
    }

    // Does what a client would: follows each cut's path, and appends what its cursor gives.
    private static JsonNode Reassemble(JsonNode reply, Spool spool)
    {
        if (reply is not JsonObject || reply["truncated"] is not JsonArray cuts)
        {
            return reply;
        }

        foreach (var cut in cuts.OfType<JsonNode>())
        {
            List<JsonNode?> rest = [];
            for (var cursor = (string?)cut["cursor"]; cursor is not null; cursor = spool.Fetch(cursor).Cursor)
            {
                rest.AddRange(spool.Fetch(cursor).Items.Select(item => JsonNode.Parse(item.Utf8)));
            }

            string Text() => string.Concat(rest.Select(piece => (string)piece!));
            var steps = ((string)cut["path"]!).Replace("$", "result", StringComparison.Ordinal)
                .Split(['.', '[', ']'], StringSplitOptions.RemoveEmptyEntries);
            var target = steps.Aggregate(reply, (node, step) => (int.TryParse(step, out var index) ? node[index] : node[step])!);
            if (target is JsonValue)
            {
                target.ReplaceWith<JsonNode>((string)target! + Text());
                continue;
            }

            foreach (var item in cut["cursorGives"] is null ? rest : [.. JsonNode.Parse(Text())!.AsArray()])
            {
                (target as JsonArray)?.Add(item!.DeepClone());
                (target as JsonObject)?.Add(item!.AsObject().Single().Key, item.AsObject().Single().Value!.DeepClone());
            }
        }

        return reply["result"]!;
    }
}
