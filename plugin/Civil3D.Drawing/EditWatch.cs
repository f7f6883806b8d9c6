using Autodesk.AutoCAD.DatabaseServices;

namespace CadBridge.Civil3D;

/// <summary>Reports edited and erased objects until it is disposed.</summary>
internal sealed class EditWatch : IDisposable
{
    private readonly Database database;
    private readonly Action<long> edited;

    public EditWatch(Database database, Action<long> edited)
    {
        (this.database, this.edited) = (database, edited);

        // Inside a transaction ObjectModified waits for the commit, which is after the receipt is made.
        database.ObjectOpenedForModify += OnEdit;
        database.ObjectModified += OnEdit;
        database.ObjectErased += OnErase;
    }

    public void Dispose()
    {
        database.ObjectOpenedForModify -= OnEdit;
        database.ObjectModified -= OnEdit;
        database.ObjectErased -= OnErase;
    }

    private void OnEdit(object sender, ObjectEventArgs change) => Report(change.DBObject);

    private void OnErase(object sender, ObjectErasedEventArgs change) => Report(change.DBObject);

    private void Report(DBObject? changed)
    {
        try
        {
            if (changed?.ObjectId is { IsNull: false } id)
            {
                edited(id.Handle.Value);
            }
        }
        catch (Exception)
        {
            // This runs inside a native notification, where an exception closes Civil 3D.
        }
    }
}
