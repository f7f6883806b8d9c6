namespace CadBridge.Scripting.Bench;

/// <summary>The references and scripts that both sides get: Civil 3D's when HostApiDir names a folder that holds them.</summary>
internal static class Workload
{
    private static readonly string? Folder = Environment.GetEnvironmentVariable("HostApiDir") is { Length: > 0 } folder ? folder : null;

    public static bool IsCivil => Folder is not null;

    public static ScriptProfile Profile { get; } = new(typeof(Globals), context => new Globals(context))
    {
        ApiDirectory = Folder,
        ApiAssemblies = IsCivil
            ? ["AcCoreMgd", "AcDbMgd", "AcMgd", "AecBaseMgd", "AeccDbMgd", "AeccPressurePipesMgd", "AeccDataShortcutMgd"]
            : [],
        Imports = IsCivil
            ? [
                .. "ApplicationServices DatabaseServices EditorInput Geometry Runtime"
                    .Split(' ')
                    .Select(name => $"Autodesk.AutoCAD.{name}"),
                .. "Civil Civil.ApplicationServices Civil.DatabaseServices Civil.Settings".Split(' ').Select(name => $"Autodesk.{name}"),
            ]
            : [],
    };

    public static IEnumerable<string> ApiFiles => Profile.ApiAssemblies.Select(name => Path.Combine(Folder!, $"{name}.dll"));

    /// <summary>A script that returns its number. The part that needs Civil 3D is compiled and never called.</summary>
    public static string Script(int number) => (IsCivil ? Alignments : Table) + FormattableString.Invariant($"return {number};");

    private const string Alignments = """
        object ListAlignments(CivilDocument civil, Transaction transaction)
        {
            var rows = new List<object>();
            foreach (ObjectId id in civil.GetAlignmentIds())
            {
                var alignment = (Alignment)transaction.GetObject(id, OpenMode.ForRead);
                rows.Add(new { alignment.Name, Length = Math.Round(alignment.Length, 3), alignment.StartingStation });
            }
            return rows.Where(row => row != null).ToList();
        }
        """;

    private const string Table = """
        var rows = new List<object>();
        foreach (var station in new[] { 0.0, 20.0 }) rows.Add(new { Name = $"K{station}", Length = Math.Round(station, 3) });
        var kept = rows.Where(row => row != null).ToList();
        """;
}

public sealed class Globals(CommandContext context) : ScriptGlobals(context);
