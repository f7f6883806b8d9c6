namespace CadBridge.Live;

/// <summary>One value that Rhino's undo cannot be trusted to cover, as it was at some moment.</summary>
public sealed record Snapshot(string Name, Func<bool> Holds, Action Write)
{
    /// <summary>A change to it is added to the undo step. Otherwise it is put back only by a rollback.</summary>
    public bool Undoable { get; init; }

    /// <summary>Put back before the undo as well: Rhino will not remove a layer while it is current.</summary>
    public bool RestoredFirst { get; init; }

    /// <summary>Not part of the model, so failing to put it back does not fail a rollback.</summary>
    public bool Cosmetic { get; init; }

    public static Snapshot Of<T>(string name, Func<T> read, Action<T> write, Func<T, T, bool>? same = null)
    {
        var value = read();
        return new(name, () => (same ?? EqualityComparer<T>.Default.Equals)(value, read()), () => write(value));
    }

    /// <summary>Writes only if the value differs, and says whether it holds afterwards.</summary>
    public bool Restore()
    {
        if (Holds())
        {
            return true;
        }

        Write();
        return Holds();
    }
}
