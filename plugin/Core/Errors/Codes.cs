namespace CadBridge.Core;

/// <summary>Error codes as they are before <see cref="HostKind.Spell"/> adds the host's name. contracts/errors.json explains each.</summary>
public static class Codes
{
    public const string ApiLookupUnavailable = "API_LOOKUP_UNAVAILABLE";
    public const string BackupFailed = "BACKUP_FAILED";
    public const string Busy = "BUSY";
    public const string Cancelled = "CANCELLED";
    public const string CommandContextTimeout = "COMMAND_CONTEXT_TIMEOUT";
    public const string CommandFailed = "COMMAND_FAILED";
    public const string CompilationError = "COMPILATION_ERROR";
    public const string DrawingGuardInvalid = "DRAWING_GUARD_INVALID";
    public const string DrawingGuardRequired = "DRAWING_GUARD_REQUIRED";
    public const string DrawingMismatch = "DRAWING_MISMATCH";
    public const string DrawingNotClean = "DRAWING_NOT_CLEAN";
    public const string DrawingReadOnly = "DRAWING_READ_ONLY";
    public const string DuplicateOperation = "DUPLICATE_OPERATION";
    public const string FileChanged = "FILE_CHANGED";
    public const string FileError = "FILE_ERROR";
    public const string FileExists = "FILE_EXISTS";
    public const string GeometryFailed = "GEOMETRY_FAILED";
    public const string IdempotencyCompleted = "IDEMPOTENCY_COMPLETED";
    public const string IdempotencyConflict = "IDEMPOTENCY_CONFLICT";
    public const string IdempotencyInProgress = "IDEMPOTENCY_IN_PROGRESS";
    public const string InvalidInput = "INVALID_INPUT";
    public const string NeedsLive = "NEEDS_LIVE";
    public const string NoDrawing = "NO_DRAWING";
    public const string NotFound = "NOT_FOUND";
    public const string PolicyDenied = "POLICY_DENIED";
    public const string RequestTooLarge = "REQUEST_TOO_LARGE";
    public const string ResponseTooLarge = "RESPONSE_TOO_LARGE";
    public const string ResultSerializationFailed = "RESULT_SERIALIZATION_FAILED";
    public const string RollbackFailed = "ROLLBACK_FAILED";
    public const string SandboxViolation = "SANDBOX_VIOLATION";
    public const string SaveFailed = "SAVE_FAILED";
    public const string SavePathRequired = "SAVE_PATH_REQUIRED";
    public const string Timeout = "TIMEOUT";
    public const string TransactionFailed = "TRANSACTION_FAILED";
    public const string TransportError = "TRANSPORT_ERROR";
    public const string Unauthorized = "UNAUTHORIZED";
    public const string UnknownCommand = "UNKNOWN_COMMAND";
    public const string Unsupported = "UNSUPPORTED";
    public const string VerificationFailed = "VERIFICATION_FAILED";
}
