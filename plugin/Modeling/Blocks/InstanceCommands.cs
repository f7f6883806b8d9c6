using CadBridge.Core;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Places, swaps and explodes the instances of blocks.</summary>
internal static class InstanceCommands
{
    private const int MaxPieces = 200_000;

    [McpCommand("insert_block", Access.Write)]
    private static Made Insert(InsertArguments arguments, IModel model, CommandContext context)
    {
        var block = model.GetBlock(arguments.Block);
        var turn = Magnitudes.Rotation(arguments.Rotation, arguments.RotationDegrees);
        var shape = Transforms.Relative(new(Point3d.Origin, Point3d.Origin), arguments.Scale, turn, null, Point3d.Origin);
        var attributes = model.NewAttributes(arguments.Name, arguments.Layer);
        return context.Report(
            [.. arguments.Points.Select(point =>
                model.Add(new InstanceReferenceGeometry(block.Id, Transform.Translation(new(point)) * shape), attributes))],
            "Inserted the block.");
    }

    [McpCommand("replace_blocks", Access.Write)]
    private static Made Replace(ReplaceArguments arguments, IModel model, CommandContext context)
    {
        var block = model.GetBlock(arguments.Block);
        var targets = model.Choose(arguments.ObjectIds, arguments.Where);
        foreach (var target in targets)
        {
            context.Cancellation.ThrowIfCancellationRequested();
            var instance = target.StoredGeometry as InstanceReferenceGeometry ?? throw target.IsNot("a block instance");
            model.Reshape(target, new InstanceReferenceGeometry(block.Id, instance.Xform));
        }

        return context.Report(targets.Ids(), "Replaced the instances' block.");
    }

    [McpCommand("explode_blocks", Access.Write)]
    private static Made Explode(ExplodeArguments arguments, IModel model, CommandContext context)
    {
        List<Guid> pieces = [];
        var (targets, damaged) = model.Choose(arguments.ObjectIds, arguments.Where)
            .SortOutDamaged(defectOf: target => DamagedPiece(target, arguments.Nested));
        foreach (var target in targets)
        {
            var instance = target.StoredGeometry as InstanceReferenceGeometry
                ?? throw CadException.Invalid($"{target} is not a block instance. explode_objects takes other kinds.");
            target.Naming(() => AddPieces(instance.ParentIdefId, instance.Xform, target.StoredAttributes));
            model.Delete(target.Id);
        }

        return context.Report(pieces, "Exploded the instances.", skipped: damaged);

        void AddPieces(Guid blockId, Transform placement, ObjectAttributes parent)
        {
            context.Cancellation.ThrowIfCancellationRequested();
            var block = model.FindBlock(blockId)!;
            if (pieces.Count + block.Members.Count > MaxPieces)
            {
                throw CadException.Invalid($"That gives over {MaxPieces} objects. Explode fewer instances, or one level at a time.");
            }

            foreach (var member in block.Members)
            {
                var attributes = Inherited(member, parent, model.Layers);
                if (arguments.Nested && member.StoredGeometry is InstanceReferenceGeometry inner)
                {
                    AddPieces(inner.ParentIdefId, placement * inner.Xform, attributes);
                }
                else
                {
                    pieces.Add(model.AddCopy(member, placement, attributes));
                }
            }
        }
    }

    // Such an instance stays whole, since exploding the rest of it would lose that piece.
    private static string? DamagedPiece(ModelObject target, bool nested)
    {
        var pieces = nested || target.Block is not { Members.Count: > 0 } block
            ? target.Parts().Select(part => (part.Source, Defect: part.Unreachable ?? part.Source.Defect))
            : block.Members.Select(member => (Source: member, member.Defect));
        return pieces.Where(piece => piece.Defect is not null)
            .Select(piece => piece.Source == target ? piece.Defect : $"{piece.Source} in its block: {piece.Defect}").FirstOrDefault();
    }

    /// <summary>A member's attributes once it stands alone: what came from the instance is now its own.</summary>
    private static ObjectAttributes Inherited(ModelObject member, ObjectAttributes parent, LayerTree layers)
    {
        var own = member.DetachedAttributes();
        (own.Space, own.ViewportId) = (parent.Space, parent.ViewportId);
        own.Mode = ObjectMode.Normal;
        own.Visible = member.StoredAttributes.Visible && parent.Visible;
        Array.ForEach(parent.GetGroupList() ?? [], own.AddToGroup);
        if (member.Name.Length == 0)
        {
            own.Name = StoredText.NameOf(parent);
        }

        // The instance's value wins, since the member's is still in the definition.
        foreach (var (key, value) in StoredText.UserTextOf(parent))
        {
            own.SetUserString(key, value);
        }

        if (own.ColorSource == ObjectColorSource.ColorFromParent)
        {
            own.SetOwnColor(
                parent.ColorSource == ObjectColorSource.ColorFromObject ? parent.ObjectColor : layers.At(parent.LayerIndex).Color);
        }

        if (own.MaterialSource == ObjectMaterialSource.MaterialFromParent)
        {
            (own.MaterialSource, own.MaterialIndex) = (parent.MaterialSource, parent.MaterialIndex);
        }

        if (own.LinetypeSource == ObjectLinetypeSource.LinetypeFromParent)
        {
            (own.LinetypeSource, own.LinetypeIndex) = (parent.LinetypeSource, parent.LinetypeIndex);
        }

        return own;
    }

    private sealed record ReplaceArguments(string Block, Guid[]? ObjectIds = null, Where? Where = null);

    private sealed record InsertArguments(
        string Block,
        Point3d[] Points,
        Vector3d? Scale = null,
        Vector3d? Rotation = null,
        Vector3d? RotationDegrees = null,
        string? Name = null,
        string? Layer = null);

    private sealed record ExplodeArguments(Guid[]? ObjectIds = null, Where? Where = null, bool Nested = false);
}
