using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal static class MeshCommands
{
    [McpCommand("create_mesh", Access.Write)]
    private static Made Create(CreateArguments arguments, IModel model, CommandContext context)
    {
        // Single precision would move survey coordinates by decimetres.
        var mesh = new Mesh();
        mesh.Vertices.UseDoublePrecisionVertices = true;
        mesh.Vertices.AddVertices(arguments.Vertices);
        foreach (var face in arguments.Faces)
        {
            if (face is not { Length: 3 or 4 }
                || face.Distinct().Count() < face.Length
                || face.Any(index => index < 0 || index >= arguments.Vertices.Length))
            {
                throw CadException.Invalid(FormattableString.Invariant(
                    $"faces[{mesh.Faces.Count}] must hold 3 or 4 different vertex indices, from 0 to {arguments.Vertices.Length - 1}."));
            }

            mesh.Faces.AddFace(face[0], face[1], face[2], face[^1]);
        }

        mesh.Vertices.CullUnused();
        mesh.Normals.ComputeNormals();
        return context.Report(
            [model.Add(mesh, arguments.Name, arguments.Layer)], mesh.IsClosed ? "Made a closed mesh." : "Made an open mesh.");
    }

    [McpCommand("mesh_objects", Access.Write)]
    private static Made MeshAll(MeshArguments arguments, IModel model, CommandContext context)
    {
        var density = arguments.Density is >= 0 and <= 1 ? arguments.Density : throw CadException.Invalid("density runs from 0 to 1.");
        List<Guid> ids = [];
        var (sound, damaged) = model.Choose(arguments.ObjectIds, arguments.Where).SortOutDamaged();
        foreach (var item in sound)
        {
            context.Cancellation.ThrowIfCancellationRequested();
            var mesh = item.Naming(() => Kernel.Mesh(item.StoredGeometry as SubD ?? (GeometryBase)item.AsBrep(), density));
            ids.AddRange(model.Supersede([item], [mesh], arguments.Name, arguments.DeleteSources));
        }

        return context.Report(ids, "Made one mesh for each object.", skipped: damaged);
    }

    private sealed record CreateArguments(Point3d[] Vertices, int[][] Faces, string? Name = null, string? Layer = null);

    private sealed record MeshArguments(
        Guid[]? ObjectIds = null, Where? Where = null, double Density = 0.5, bool DeleteSources = false, string? Name = null);
}
