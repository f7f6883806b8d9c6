namespace CadBridge.Core;

/// <summary>How one write ended. It holds no code, arguments, result or message.</summary>
internal sealed record JournalEntry(string OperationId, string Method, Outcome Outcome, DateTime TimeUtc)
{
    public int SchemaVersion { get; init; } = 1;

    public string? InstanceId { get; init; }

    public string? Drawing { get; init; }

    public Guid? FingerprintGuid { get; init; }

    public string? Description { get; init; }

    public string? CodeSha256 { get; init; }

    public string? IdempotencyKeySha256 { get; init; }

    public string? ErrorCode { get; init; }

    public bool? Preview { get; init; }

    public bool? Saved { get; init; }

    public string? BackupPath { get; init; }

    public long DurationMs { get; init; }

    public static JournalEntry Of(Operation operation, string? errorCode) =>
        new(operation.Id, operation.Request.Method, operation.Outcome, DateTime.UtcNow)
        {
            Drawing = operation.Document?.DatabaseFilename,
            FingerprintGuid = operation.Document?.FingerprintGuid,
            Description = operation.Plan?.Description is { } description ? Names.Shorten(description, 300) : null,
            CodeSha256 = operation.Plan?.CodeSha256,
            IdempotencyKeySha256 = operation.ReservedKey is { } key ? Sha256Text.Of(key) : null,
            ErrorCode = errorCode,
            Preview = operation.Plan?.Preview is true ? true : null,
            Saved = (bool?)operation.Receipt?["saved"],
            BackupPath = (string?)operation.Receipt?["backupPath"],
            DurationMs = (long)operation.Elapsed.TotalMilliseconds,
        };
}
