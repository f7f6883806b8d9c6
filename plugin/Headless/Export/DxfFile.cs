using CadBridge.Core;
using CadBridge.Modeling;
using Rhino;

namespace CadBridge.Headless;

/// <summary>A DXF file of AutoCAD 2007, the first in UTF-8, with the tables and dictionaries that AutoCAD insists on.</summary>
internal sealed class DxfFile
{
    public const string ModelSpace = "1";
    private const string PaperSpace = "2";
    private const string RootDictionary = "3";
    private const string Groups = "4";
    private const string PlotStyles = "5";
    private const string PlotStyle = "6";
    private const string NoOwner = "0";
    private const int MaxNameLength = 240;

    private static readonly (string Name, string Handle)[] Spaces = [("*Model_Space", ModelSpace), ("*Paper_Space", PaperSpace)];

    private readonly DxfWriter dxf;

    private DxfFile(DxfWriter dxf) => this.dxf = dxf;

    public static void Write(IReadOnlyList<ModelPart> parts, IModel model, Stream output, Omissions omissions)
    {
        using var text = new StreamWriter(output, leaveOpen: true) { NewLine = "\r\n" };
        var dxf = new DxfWriter(text);
        var (file, taken) = (new DxfFile(dxf), new FreeNames([]));
        List<ModelLayer> layers = [.. parts.Select(part => part.Source.Layer).DistinctBy(layer => layer.Id)];
        var names = layers.ToDictionary(layer => layer.Id, layer => taken.Take(NameOf(layer)));
        var entities = new DxfEntities(dxf, model);
        dxf.Section("HEADER", () => file.Header(model.Units));
        dxf.Section("CLASSES", () => { });
        dxf.Section("TABLES", () => file.Tables([.. layers.Select(layer => (names[layer.Id], layer))]));
        dxf.Section("BLOCKS", file.Blocks);
        dxf.Section("ENTITIES", () =>
        {
            foreach (var part in parts)
            {
                Interruption.Check();
                omissions.Try(part, () => entities.Add(part, names[part.Source.Layer.Id]));
            }
        });
        dxf.Section("OBJECTS", file.Dictionaries);
        dxf.Put(0, "EOF");
    }

    // DXF has no sublayers. Rhino joins a path with $ too.
    private static string NameOf(ModelLayer layer) => string.Concat(layer.FullPath
        .Replace(ModelLayer.Separator, "$", StringComparison.Ordinal)
        .Select(letter => char.IsControl(letter) || "<>/\\\":;?*|,=`^".Contains(letter, StringComparison.Ordinal) ? '_' : letter)
        .Take(MaxNameLength)).Trim() is { Length: > 0 } name ? name : "Layer";

    private static int CodeOf(UnitSystem units) => units switch
    {
        UnitSystem.Inches => 1,
        UnitSystem.Feet => 2,
        UnitSystem.Miles => 3,
        UnitSystem.Millimeters => 4,
        UnitSystem.Centimeters => 5,
        UnitSystem.Meters => 6,
        UnitSystem.Kilometers => 7,
        UnitSystem.Yards => 10,
        UnitSystem.Microns => 13,
        UnitSystem.Decimeters => 14,
        _ => 0,
    };

    private void Header(UnitSystem units) => dxf
        .Put(9, "$ACADVER").Put(1, "AC1021")
        .Put(9, "$DWGCODEPAGE").Put(3, "ANSI_1252")
        .Put(9, "$HANDSEED").Put(5, "7FFFFFF")
        .Put(9, "$INSUNITS").Put(70, CodeOf(units))
        .Put(9, "$MEASUREMENT").Put(70, units is UnitSystem.Inches or UnitSystem.Feet or UnitSystem.Yards or UnitSystem.Miles ? 0 : 1);

    private void Tables(List<(string Name, ModelLayer Layer)> layers)
    {
        var colours = layers.ToDictionary(entry => entry.Name, entry => entry.Layer.Color);
        colours.TryAdd("0", System.Drawing.Color.Black);
        Table("VPORT", "", []);
        Table("LTYPE", "AcDbLinetypeTableRecord", ["ByBlock", "ByLayer", "Continuous"], _ =>
            dxf.Put(3, "").Put(72, 65).Put(73, 0).Put(40, 0));
        Table("LAYER", "AcDbLayerTableRecord", [.. colours.Keys], name =>
            dxf.Colour(colours[name]).Put(6, "Continuous").Put(370, -3).Put(390, PlotStyle));
        Table("STYLE", "AcDbTextStyleTableRecord", ["Standard"], _ =>
            dxf.Put(40, 0).Put(41, 1).Put(50, 0).Put(71, 0).Put(42, 2.5).Put(3, "arial.ttf").Put(4, ""));
        Table("VIEW", "", []);
        Table("UCS", "", []);
        Table("APPID", "AcDbRegAppTableRecord", ["ACAD"]);
        Table("DIMSTYLE", "AcDbDimStyleTableRecord", ["Standard"]);
        Table("BLOCK_RECORD", "AcDbBlockTableRecord", [.. Spaces.Select(space => space.Name)]);
    }

    private void Table(string type, string recordClass, string[] names, Action<string>? fields = null)
    {
        var table = dxf.NewHandle();
        dxf.Put(0, "TABLE").Put(2, type).Put(5, table).Put(330, NoOwner).Put(100, "AcDbSymbolTable").Put(70, names.Length);
        if (type == "DIMSTYLE")
        {
            dxf.Put(100, "AcDbDimStyleTable");
        }

        foreach (var name in names)
        {
            var handle = Array.Find(Spaces, space => space.Name == name).Handle ?? dxf.NewHandle();
            dxf.Begin(type, handle, table, "AcDbSymbolTableRecord", recordClass).Put(2, name).Put(70, 0);
            fields?.Invoke(name);
        }

        dxf.Put(0, "ENDTAB");
    }

    private void Blocks()
    {
        foreach (var (name, record) in Spaces)
        {
            dxf.Begin("BLOCK", dxf.NewHandle(), record, "AcDbEntity").Put(8, "0").Put(100, "AcDbBlockBegin");
            dxf.Put(2, name).Put(70, 0).Put(10, Rhino.Geometry.Point3d.Origin).Put(3, name).Put(1, "");
            dxf.Begin("ENDBLK", dxf.NewHandle(), record, "AcDbEntity").Put(8, "0").Put(100, "AcDbBlockEnd");
        }
    }

    private void Dictionaries()
    {
        dxf.Begin("DICTIONARY", RootDictionary, NoOwner, "AcDbDictionary").Put(281, 1);
        dxf.Put(3, "ACAD_GROUP").Put(350, Groups).Put(3, "ACAD_PLOTSTYLENAME").Put(350, PlotStyles);
        dxf.Begin("DICTIONARY", Groups, RootDictionary, "AcDbDictionary").Put(281, 1);
        dxf.Begin("ACDBDICTIONARYWDFLT", PlotStyles, RootDictionary, "AcDbDictionary").Put(281, 1).Put(3, "Normal").Put(350, PlotStyle);
        dxf.Put(100, "AcDbDictionaryWithDefault").Put(340, PlotStyle);
        dxf.Begin("ACDBPLACEHOLDER", PlotStyle, PlotStyles);
    }
}
