using System.Text.Json;

namespace CadBridge.Core;

/// <summary>The arguments of <c>executeCode</c>.</summary>
/// <param name="ParameterNames">Every parameter that the code declares, given or not, so that one compilation serves all calls.</param>
/// <param name="IdParameters">Those that name objects, and so may refer to batch steps. For rows, the fields that do.</param>
[CamelCase]
internal sealed record ScriptRequest(
    string Code,
    bool ReadOnly = false,
    string[]? ParameterNames = null,
    Dictionary<string, JsonElement>? Parameters = null,
    ExpectedDrawing? ExpectedDrawing = null,
    string? Description = null,
    string? IdempotencyKey = null,
    int TimeoutSeconds = ScriptCommands.DefaultTimeoutSeconds,
    bool CheckOnly = false,
    bool Preview = false,
    bool SaveDrawing = false,
    bool? RequireClean = null,
    bool Backup = false,
    string? BackupDirectory = null,
    int? ChangeItems = null,
    Dictionary<string, int[]>? IdParameters = null,
    CsvExport? Csv = null)
{
    private const int MaxTimeoutSeconds = 1800;
    private const int MaxChangeItems = 100;

    public ScriptSource ToSource() => new(Code) { ReadOnly = ReadOnly, ParameterNames = ParameterNames ?? [] };

    public Dictionary<string, JsonElement>? Values() => Parameters?.ToDictionary(
        given => given.Key,
        given => IdParameters?.GetValueOrDefault(given.Key) is { } columns
            ? StepReferences.Expand(given.Key, given.Value, columns)
            : given.Value);

    public void Validate(ScriptProfile profile)
    {
        if (Fault() is { } fault)
        {
            throw CadException.Invalid(fault);
        }

        if (profile.WritesNeedExpectedDrawing && this is { ReadOnly: false, CheckOnly: false, ExpectedDrawing: null })
        {
            throw new CadException(
                Codes.DrawingGuardRequired, "A write needs expectedDrawing. Copy databaseFilename and fingerprintGuid from cad_status.");
        }
    }

    /// <summary>The code and its values in one spelling, whatever order the values came in.</summary>
    public string Binding(string codeSha256) =>
        codeSha256
            + Csv
            + JsonSerializer.Serialize(
                new SortedDictionary<string, JsonElement>(Parameters ?? [], StringComparer.Ordinal), CommandJson.Envelope);

    private string? Fault() => this switch
    {
        { Code: null } => "code must hold a C# script.",
        { TimeoutSeconds: < 1 or > MaxTimeoutSeconds } => $"timeoutSeconds must be from 1 to {MaxTimeoutSeconds}.",
        { ChangeItems: < 0 or > MaxChangeItems } => $"changeItems must be from 0 to {MaxChangeItems}.",
        { Preview: true, Csv: not null } => "A preview writes no file. Leave out csvPath or preview.",
        { Backup: false, BackupDirectory: not null } => "backupDirectory needs backup: true.",
        { ReadOnly: true } when Preview
            || SaveDrawing
            || Backup
            || RequireClean == true
            || ChangeItems is not null
            || IdempotencyKey is not null =>
            "A query takes no preview, saveDrawing, backup, requireClean, changeItems or idempotencyKey. Use the execute tool to write.",
        _ when Parameters?.Keys.Except(ParameterNames ?? []).FirstOrDefault() is { } unknown =>
            $"The script has no parameter \"{Names.Shorten(unknown)}\".",
        _ => null,
    };
}
