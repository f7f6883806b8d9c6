using System.Diagnostics;

namespace CadBridge.Canvas;

/// <summary>Which definition a call works on, and when it may be solved.</summary>
internal static class Definitions
{
    public static ICanvas? Current(this IGrasshopper grasshopper) => grasshopper.Documents is [var first, ..] documents
        ? documents.FirstOrDefault(canvas => canvas.Status.IsActive) ?? first
        : null;

    public static ICanvas RequireCurrent(this IGrasshopper grasshopper) => grasshopper.Current() ?? throw new CadException(
        Codes.NotFound, "Grasshopper has no definition open. Add a component or build a graph to start one, or run gh_open_definition.");

    /// <summary>A new definition, which closes again if the call fails.</summary>
    public static ICanvas Start(this IGrasshopper grasshopper, CommandContext context)
    {
        var canvas = grasshopper.Create();
        context.OnRollback(canvas.Close);
        return canvas;
    }

    // Expiring an object during a solution makes Grasshopper raise a dialog, which would block every later call.
    public static ICanvas RequireIdle(this ICanvas canvas) => canvas.Status.IsSolving
        ? throw new CadException(Codes.Busy, "Grasshopper is in the middle of a solution. Try again when it has finished.")
        : canvas;

    public static ICanvas Activated(this ICanvas canvas)
    {
        if (!canvas.Status.IsActive)
        {
            canvas.Activate();
        }

        return canvas;
    }

    /// <summary>Null if the solver is off or already running.</summary>
    public static Solution? TrySolve(this ICanvas canvas)
    {
        var clock = Stopwatch.StartNew();
        return canvas.Status is { SolverEnabled: true, IsSolving: false }
            ? new(canvas.Activated().Solve(), clock.ElapsedMilliseconds)
            : null;
    }

    public static ICanvas RequireSolver(this ICanvas canvas) => canvas.Status.SolverEnabled
        ? canvas
        : throw new CadException(Codes.CommandFailed, "Grasshopper's solver is off. Ask the user to turn it on in the Solution menu.");

    /// <summary>The object with its data computed, solving first if it has expired.</summary>
    public static Node Computed(this ICanvas canvas, Node node)
    {
        if (node is not { Expired: true, Enabled: true })
        {
            return node;
        }

        canvas.RequireIdle().RequireSolver().TrySolve();
        return new Graph(canvas.Read()).Select(node.Id);
    }
}

internal sealed record Solution(bool Finished, long DurationMs);
