using System.Text.Json.Nodes;
using CadBridge.Civil3D;
using CadBridge.LandXml;
using CadBridge.Offline;

namespace CadBridge.LandXmlHost;

/// <summary>A Civil 3D host without Civil 3D: one LandXML file at a time.</summary>
[HandlersIn(typeof(SiteHost))]
public sealed class SiteHost(string home) : OfflineHost(home), ICadHost
{
    public static FileKind LandXmlFile { get; } = new("a LandXML file", ".xml") { OtherExtensions = [".landxml"] };

    /// <summary>The plugin's own profile, over our implementation of the API.</summary>
    public static ScriptProfile Profile { get; } = CivilProfile.Instance with
    {
        ApiAssemblies = [typeof(Autodesk.Civil.CivilException).Assembly.GetName().Name!],
        PartialApiNote = "The LandXML host has only part of Autodesk's API, so what is missing may exist in Civil 3D only.",
        CreateGlobals = context =>
        {
            context.Get<SiteDrawing>().Cancellation = context.Cancellation;
            return CivilProfile.Instance.CreateGlobals(context);
        },
    };

    public override HostKind Kind { get; } = new("civil3d", CopiesShareFingerprint: false);

    public override FileKind FileKind => LandXmlFile;

    public override string Product => "Headless host (LandXML)";

    public JsonObject? NotServed => (OpenActiveDocument() as SiteDocument)?.NotServed;

    public override object? GetService(Type serviceType) => serviceType == typeof(ScriptProfile) ? Profile : null;

    protected override OfflineDocument Read(string? source, string path)
    {
        try
        {
            return new SiteDocument(source is null ? SiteFile.Empty : SiteFile.Read(source));
        }
        catch (CadException fault) when (fault.InnerException is not (IOException or UnauthorizedAccessException))
        {
            throw new CadException(fault.Code, $"Cannot open \"{path}\". {fault.Message}", fault);
        }
    }
}
