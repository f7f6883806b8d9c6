// Times the civil libraries against their goals, and prints JSON. Arguments: the triangles of the largest surface, then parts to run.
using System.Globalization;
using System.Text.Json;
using CadBridge.Civil.Bench;

var triangles = args is [var given, ..] ? int.Parse(given, CultureInfo.InvariantCulture) : 1_000_000;
Dictionary<string, Func<int, IEnumerable<Comparison>>> parts = new()
{
    ["terrain"] = TerrainBench.Run,
    ["files"] = FileBench.Run,
};
var rows = (args.Length > 1 ? args[1..] : [.. parts.Keys]).SelectMany(part => parts[part](triangles));
Console.WriteLine(JsonSerializer.Serialize(new { triangles, rows }, JsonSerializerOptions.Default));
