namespace CadBridge.Civil3D;

internal static class Native
{
    /// <summary>The plugin's logic calls this after a rollback that left DBMOD set. Here a rollback never does.</summary>
    public static void ClearDbmod(nint database) => throw new InvalidOperationException($"DBMOD of database {database} cannot be cleared.");
}
