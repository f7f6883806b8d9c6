using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>What of the chosen objects a format can hold, judged inside their blocks.</summary>
internal sealed class ExportContents
{
    private readonly List<ModelPart> parts = [];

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
                Objects.Add(item);
            }
            else if (ids is { Length: > 0 })
            {
                throw CadException.Invalid($"This format cannot hold {item}. {advice}");
            }

            parts.AddRange(held[true]);
            foreach (var part in held[false])
            {
                LeftOut[part.Kind] = LeftOut.GetValueOrDefault(part.Kind) + 1;
            }
        }

        if (Objects.Count == 0)
        {
            throw CadException.Invalid(
                $"No {(where is null ? "visible" : "such")} object fits this format, so nothing was written. {advice}");
        }
    }

    public List<ModelObject> Objects { get; } = [];

    /// <summary>How many parts of each kind the format cannot hold.</summary>
    public Dictionary<string, int> LeftOut { get; } = [];

    /// <summary>Throws for a damaged one, since a print or a cut that lacks a piece is wrong.</summary>
    public IReadOnlyList<ModelPart> SoundParts() => parts.Find(part => part.Defect is not null) is { } damaged
        ? throw new CadException(Codes.GeometryFailed, $"{damaged.Defect} Leave it out, or export to 3dm.").At(damaged.ToString())
        : parts;
}
