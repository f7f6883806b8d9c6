using System.Diagnostics.CodeAnalysis;
using System.Text.Json;
using System.Text.Json.Nodes;
using Autodesk.AutoCAD.ApplicationServices;
using CadBridge.Civil3D;
using CadBridge.CivilApi;
using CadBridge.LandXml;
using CadBridge.Offline;

namespace CadBridge.LandXmlHost;

/// <summary>One open LandXML file. Its calls run through the Civil 3D plugin's own logic.</summary>
[SuppressMessage("Design", "CA1001", Justification = "Document is disposable only because Autodesk's is. It holds no resource.")]
internal sealed class SiteDocument : OfflineDocument, IFileFacts
{
    private const int MaxUnreadListed = 20;

    // Nothing updates here after a save, so this is never asked to save again.
    private static readonly SaveSettler Settler = new(() => null, TimeSpan.Zero);

    private readonly SiteFile file;
    private readonly HashSet<Item> template;
    private readonly SiteDrawing drawing;
    private readonly Document document;
    private DrawingCall? call;

    public SiteDocument(SiteFile file)
    {
        this.file = file;
        template = new(Template.For(file), ReferenceEqualityComparer.Instance);
        drawing = new(new(template.Concat(file.Items)), file.Units, file.NextHandle);
        drawing.Committing = changes => Record(() => SiteEdits.Encode(changes));
        document = new(drawing, this);
    }

    public bool IsReadOnly => File.Exists(FilePath) && new FileInfo(FilePath).IsReadOnly;

    public Guid Fingerprint => Identity.FingerprintGuid;

    /// <summary>What the file holds and no script can see. Null when there is nothing.</summary>
    public JsonObject? NotServed => file.Unread.Count + file.Kept.Count == 0 ? null : JsonSerializer.SerializeToNode(new
    {
        note = "These stay in the file when it is saved, and are in no total.",
        unreadable = new
        {
            total = file.Unread.Count,
            items = file.Unread.Take(MaxUnreadListed)
                .Select(item => new { kind = item.Kind, name = item.Name, line = item.Line, cause = item.Cause }),
        },
        otherElements = file.Kept,
    })!.AsObject();

    public override object? GetService(Type serviceType) =>
        Array.Find<object>([this, drawing], serviceType.IsInstanceOfType) ?? call?.GetService(serviceType);

    public override void Transact(string undoName, Access access, Func<ITransaction, bool> body)
    {
        document.Activate();
        call = new(new OpenDrawing(document), Settler, watchEdits: true);
        try
        {
            call.Transact(undoName, access, transaction => FailingIfFatal(() => body(transaction)));
        }
        finally
        {
            drawing.Cancellation = CancellationToken.None;
        }
    }

    public override void Annotate(JsonObject receipt)
    {
        base.Annotate(receipt);
        call?.Annotate(receipt);
        call = null;
    }

    protected override void Replay(ReadOnlyMemory<byte> change) => drawing.Restore(SiteEdits.Decode(change.Span, drawing.Store));

    protected override void LivesAt(string path, bool wasSaved) => drawing.BuildRestored();

    protected override SavedFile WriteTo(string draft)
    {
        List<Item> items = [.. drawing.Store.Items.Where(item => !template.Contains(item)).OrderBy(item => item.Handle)];
        SaveReport report;
        using (var stream = File.OpenWrite(draft))
        {
            report = file.Write(items, stream);
        }

        return SiteFile.FindLoss(items, SiteFile.Read(draft)) is { } loss
            ? throw new CadException(Codes.SaveFailed, $"Nothing was saved, because the file would lose {loss}. Change or erase that.")
            : new(Note: report.Notes.Count > 0 ? string.Join(' ', report.Notes) : null);
    }

    // In Civil 3D no catch would help, so none does here.
    private bool FailingIfFatal(Func<bool> body)
    {
        var database = document.Database;
        database.Fatality = null;
        var keep = body();
        return database.Fatality is { } fatality ? throw fatality : keep;
    }
}
