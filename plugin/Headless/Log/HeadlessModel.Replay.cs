using CadBridge.Modeling;
using Rhino;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Headless;

// Edits are repeated below the rules of GuardedModel: they passed those once, and a later release may have other rules.
internal sealed partial class HeadlessModel
{
    /// <summary>Repeats a record of the edit log as the one step that it was, so that undo works afterwards as before.</summary>
    public void Replay(ReadOnlyMemory<byte> record)
    {
        using var log = new EditReader(record, this);
        var kind = log.Next();
        if (kind is EditKind.Undo or EditKind.Redo)
        {
            _ = (kind == EditKind.Undo ? Log.Undo() : Log.Redo()) ? true : throw new InvalidDataException($"There is no step to {kind}.");
            return;
        }

        Log.Transact(new(this), _ =>
        {
            for (; kind is not null; kind = log.Next())
            {
                Repeat(kind.Value, log);
            }

            return true;
        });
    }

    private void Repeat(EditKind kind, EditReader log)
    {
        switch (kind)
        {
            case EditKind.AddObject:
                objects.Add(log.Item());
                break;
            case EditKind.SetGeometry:
                StoreGeometry(objects.At(log.Number()), log.Geometry());
                break;
            case EditKind.TransformObject:
                StoreTransformed(objects.At(log.Number()), log.Matrix());
                break;
            case EditKind.SetAttributes:
                var (target, attributes) = (objects.At(log.Number()), log.Attributes());
                attributes.ObjectId = target.Id;
                StoreAttributes(target, attributes);
                break;
            case EditKind.DeleteObject:
                Erase(objects.At(log.Number()));
                break;
            case EditKind.AddLayer:
                StoreNewLayer(log.Layer(layers.At));
                break;
            case EditKind.SetLayer or EditKind.SetLayerAndMaterial:
                var layer = log.Layer(layers.At);
                var material = kind == EditKind.SetLayer ? layers.At(layer.Index).MaterialIndex : log.Number();
                StoreLayer(layer with { Id = layers.At(layer.Index).Id, MaterialIndex = material });
                break;
            case EditKind.DeleteLayer:
                EraseLayer(layers.At(log.Number()));
                break;
            case EditKind.SetCurrentLayer:
                CurrentLayerIndex = log.Number();
                break;
            case EditKind.SetSettings:
                Settings = new((UnitSystem)log.Number(), log.Real(), log.Real());
                break;
            case EditKind.SetUserText:
                StoreUserText(log.Text(), log.Text());
                break;
            case EditKind.AddGroup:
                Tables.AddGroup(log.Text());
                break;
            case EditKind.AddMaterial:
                Tables.AddMaterial(log.Stored<Material>());
                break;
            case EditKind.AddStyle:
                Tables.AddStyle(log.Stored<DimensionStyle>());
                break;
            case EditKind.AddBlock:
                blocks.Add(log.Stored<InstanceDefinitionGeometry>(), log.Items());
                break;
            case EditKind.RenameBlock:
                blocks.Rename(blocks.IdAt(log.Number()), log.Text(), log.Text());
                break;
            case EditKind.RedefineBlock:
                blocks.Redefine(blocks.IdAt(log.Number()), log.Stored<InstanceDefinitionGeometry>(), log.Items());
                break;
            case EditKind.MoveMembers:
                blocks.MoveMembers(blocks.IdAt(log.Number()), log.Numbers());
                break;
            case EditKind.DeleteBlock:
                blocks.Delete(blocks.IdAt(log.Number()));
                break;
            case EditKind.DeleteGroup:
                Tables.DeleteGroup(log.Number());
                break;
            case EditKind.DeleteMaterial:
                Tables.DeleteMaterial(log.Number());
                break;
            case EditKind.AddLinetype:
                Patterns.Add(log.Stored<Linetype>());
                break;
            case EditKind.AddHatchPattern:
                Patterns.Add(log.Stored<HatchPattern>());
                break;
            case EditKind.StyleLayer:
                layers.Style(log.Number(), log.LayerRecord());
                break;
            case EditKind.AddAsset:
                Assets.Add(new(new((AssetKind)log.Number(), log.Text(), log.Wide()), log.Bytes()));
                break;
            case EditKind.Rescale:
                Rescale(log.Real());
                break;
            default:
                throw new InvalidDataException("It was written by a newer version of cadbridge.");
        }
    }
}
