using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>What of the chosen objects a format can hold, judged inside their blocks.</summary>
internal sealed class ExportContents
{
    private readonly List<ModelPart> parts = [];
    private readonly List<LeftOut> damaged = [];

    /// <param name="writer">Null where the file is a 3dm, or Rhino writes it.</param>
    public ExportContents(IModel model, Guid[]? ids, Where? where, FileFormat format, IPartWriter? writer)
    {
        bool Holds(ModelPart part) => writer?.Holds(format, part.Kind) ?? format.Holds(part.Kind);
        var advice = writer is not null && format == FileFormat.Dxf
            ? "Without Rhino, DXF takes curves, points, text and meshes: cut solids with create_section_curves, or export to 3dm."
            : "Choose other objects or another format.";
        foreach (var item in model.ChooseOrNull(ids, where) ?? model.Objects.Where(item => item.IsShown && !item.IsOnLayout))
        {
            // A hidden object that was asked for goes whole. Of one that shows, what shows goes.
            var held = (format == FileFormat.Rhino ? [] : item.Parts()).Where(part => part.IsShown || !item.IsShown).ToLookup(Holds);
            if (format == FileFormat.Rhino || held.Contains(true))
            {
                Add(item, [.. held[true]], isForRhino: writer is null);
            }
            else if (ids is { Length: > 0 })
            {
                throw CadException.Invalid($"This format cannot hold {item}. {advice}");
            }

            foreach (var part in held[false])
            {
                LeftOut[part.Kind] = LeftOut.GetValueOrDefault(part.Kind) + 1;
            }
        }

        if (Objects.Count == 0)
        {
            throw damaged is [var first, ..]
                ? Defects.Refusal(model.Get(first.Id), first.Reason)
                : CadException.Invalid(
                    $"No {(where is null ? "visible" : "such")} object fits this format, so nothing was written. {advice}");
        }
    }

    public List<ModelObject> Objects { get; } = [];

    /// <summary>The damaged ones too, which our own writers set aside as they go.</summary>
    public IReadOnlyList<ModelPart> Parts => parts;

    /// <summary>Of the sound parts: a damaged one may lie anywhere.</summary>
    public BoundingBox Box => parts.Where(part => part.Defect is null)
        .Select(part => part.Parent is null ? part.Source.BoundingBox : part.Extent.Box).Aggregate(BoundingBox.Empty, BoundingBox.Union);

    /// <summary>What is kept from Rhino's exporters, or may not come through them.</summary>
    public IReadOnlyList<LeftOut> Damaged => damaged;

    /// <summary>How many parts of each kind the format cannot hold.</summary>
    public Dictionary<string, int> LeftOut { get; } = [];

    // Rhino's exporters take whole objects. They write most that are not valid, but read past the end of a mesh with stray faces.
    private void Add(ModelObject item, List<ModelPart> held, bool isForRhino)
    {
        var faulty = isForRhino ? held.FindAll(part => part.Defect is not null) : [];
        if (faulty.Find(part => part.Source.StoredGeometry is Mesh mesh && Defects.HasStrayFaces(mesh)) is { } unsafePart)
        {
            damaged.Add(Modeling.LeftOut.Of(unsafePart, unsafePart.Defect!) with { Partly = false });
            return;
        }

        if (faulty is [var doubtful, ..])
        {
            damaged.Add(Modeling.LeftOut.Of(doubtful, $"{doubtful.Defect} Rhino may not have written it whole.") with { Partly = true });
        }

        Objects.Add(item);
        parts.AddRange(held);
    }
}
