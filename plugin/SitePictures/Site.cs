namespace CadBridge.SitePictures;

/// <summary>A site's items as its layers show them.</summary>
internal sealed class Site(IReadOnlyCollection<Item> items, SiteUnits units)
{
    private const int ByLayer = 256;

    private readonly ILookup<string, LayerItem> layers =
        items.OfType<LayerItem>().ToLookup(layer => layer.Name, StringComparer.OrdinalIgnoreCase);

    public SiteUnits Units => units;

    public string Unit => units.IsMetric ? "m" : "ft";

    public string UnitName => units.Linear switch
    {
        LinearUnit.Foot => "International feet",
        LinearUnit.SurveyFoot => "US survey feet",
        _ => "Metres",
    };

    public IEnumerable<DrawnItem> Hidden => items.OfType<DrawnItem>().Where(item => !Shows(item));

    public IEnumerable<T> Shown<T>()
        where T : DrawnItem => items.OfType<T>().Where(Shows);

    /// <summary>Null where neither the item nor its layer has a colour of its own.</summary>
    public SKColor? ColourOf(DrawnItem item) =>
        Palette.Numbered(item.Colour == ByLayer ? layers[item.Layer].FirstOrDefault()?.Colour ?? 0 : item.Colour);

    public string Station(double displayed) => Stationing.Text(displayed, units.IsMetric).TrimEnd('0').TrimEnd('.');

    private bool Shows(DrawnItem item) => layers[item.Layer].FirstOrDefault() is not ({ IsOff: true } or { IsFrozen: true });
}
