using System.Text;
using CadBridge.Core;
using CadBridge.LandXml.Reading;
using CadBridge.LandXml.Storing;
using CadBridge.LandXml.Writing;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml;

/// <summary>A LandXML file as it was read. It never changes, and can be written with edits any number of times.</summary>
public sealed class SiteFile
{
    public const int MaxBytes = 512 << 20;

    private readonly byte[] bytes;
    private readonly Restoration site;

    private SiteFile(byte[] bytes)
    {
        (this.bytes, site) = (bytes, new(Parser.Parse(bytes)));
        Unread = [.. site.Standard.Unread.Values.Concat(site.SetAside).OrderBy(unread => unread.Line)];
        Kept = KeptElements.In(site.Standard).GroupBy(element => element.Name)
            .ToImmutableSortedDictionary(kind => kind.Key, kind => kind.Count(), StringComparer.Ordinal);
    }

    /// <summary>A metric file with nothing in it, dated now.</summary>
    public static SiteFile Empty => new(Encoding.UTF8.GetBytes(FormattableString.Invariant($"""
        <?xml version="1.0" encoding="UTF-8"?>
        <LandXML xmlns="http://www.landxml.org/schema/LandXML-1.2" version="1.2" date="{DateTime.Now:yyyy-MM-dd}" time="{DateTime.Now:T}">
          <Units>
            <Metric areaUnit="squareMeter" linearUnit="meter" volumeUnit="cubicMeter" temperatureUnit="celsius" pressureUnit="milliBars"
              diameterUnit="millimeter" angularUnit="decimal degrees" directionUnit="decimal degrees"/>
          </Units>
          <Application name="cadbridge"/>
        </LandXML>

        """)));

    public SiteUnits Units => site.Standard.Units.Site;

    /// <summary>Owners come before what they own.</summary>
    public IReadOnlyList<Item> Items => site.Items;

    /// <summary>Above every handle that an item has or still names.</summary>
    public long NextHandle => site.NextHandle;

    public IReadOnlyList<Unread> Unread { get; }

    /// <summary>How many elements of each name are kept but not served, such as Roadway or Survey.</summary>
    public IReadOnlyDictionary<string, int> Kept { get; }

    public static SiteFile Read(string path)
    {
        try
        {
            using var file = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);
            RequireSize(file.Length);
            var bytes = GC.AllocateUninitializedArray<byte>((int)file.Length);
            file.ReadExactly(bytes);
            return new(bytes);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or NotSupportedException)
        {
            throw new CadException(Codes.FileError, $"Cannot read \"{path}\". {error.Message} Check the path and its permissions.", error);
        }
    }

    /// <param name="bytes">The file keeps them, so they must not change afterwards.</param>
    public static SiteFile Read(byte[] bytes)
    {
        RequireSize(bytes.Length);
        return new(bytes);
    }

    /// <summary>The first way in which a file that was written and read back differs from the items, or null.</summary>
    public static string? FindLoss(IReadOnlyCollection<Item> items, SiteFile readBack)
    {
        var read = readBack.Items.ToDictionary(item => item.Handle);
        foreach (var item in items)
        {
            if (!read.Remove(item.Handle, out var twin))
            {
                return $"{ItemValues.Title(item)} is missing.";
            }

            if (ItemValues.Difference(item, twin) is { } difference)
            {
                return $"{ItemValues.Title(item)} differs in {difference.TrimStart('.')}.";
            }
        }

        return read.Values.Select(extra => $"{ItemValues.Title(extra)} has appeared.").FirstOrDefault();
    }

    /// <param name="items">The whole site. An item that is still the instance that was read keeps its element as it stands.</param>
    public SaveReport Write(IReadOnlyCollection<Item> items, Stream target) => Save.Run(bytes, site, items, target);

    private static void RequireSize(long length)
    {
        if (length > MaxBytes)
        {
            throw new CadException(Codes.FileError, FormattableString.Invariant(
                $"The file has {length:N0} bytes, and the limit is {MaxBytes >> 20} MiB. Export fewer or smaller surfaces at a time."));
        }
    }
}
