using System.Runtime.CompilerServices;

namespace CadBridge.Canvas;

/// <summary>The steps of one call, even a batch of many commands. They end as one undo step, or are taken back.</summary>
internal sealed class History
{
    private static readonly ConditionalWeakTable<CommandContext, History> OfCall = [];

    private readonly ICanvas canvas;
    private readonly List<Step> steps = [];

    private History(ICanvas canvas) => this.canvas = canvas;

    public static History Of(CommandContext context, ICanvas canvas, string name) => OfCall.GetValue(context, _ =>
    {
        var history = new History(canvas);
        var (before, wasModified) = (canvas.Read(), canvas.Status.IsModified);
        context.OnCommit(() => history.Commit(name));
        context.OnRollback(() => history.RollBack(new Graph(before), wasModified));
        return history;
    });

    public void Run(List<Step> next, CancellationToken cancellation) => Play(next, step =>
    {
        cancellation.ThrowIfCancellationRequested();
        steps.Add(step);
        step.Apply();
    });

    private void Commit(string name)
    {
        if (steps.Count > 0)
        {
            canvas.PushUndo($"MCP: {name}", Revert, () => Play(steps, step => step.Apply()));
            canvas.SetModified(true);
            canvas.Redraw();
        }
    }

    private void RollBack(Graph before, bool wasModified)
    {
        Revert();
        var now = new Graph(canvas.Read());
        foreach (var id in steps.Select(step => step.Subject).Distinct())
        {
            if (!Steps.Agree(before.Find(id), now.Find(id), canvas))
            {
                throw new InvalidOperationException($"{(now.Find(id) ?? before[id]).Label} is not as it was.");
            }
        }

        if (steps.Exists(step => step.Expires))
        {
            canvas.TrySolve();
        }

        canvas.SetModified(wasModified);
        canvas.Redraw();
    }

    // One step that cannot be taken back must not cost the user all the earlier ones.
    private void Revert()
    {
        Exception? first = null;
        Play([.. Enumerable.Reverse(steps)], step =>
        {
            try
            {
                step.Revert();
            }
            catch (Exception error)
            {
                first ??= error;
            }
        });
        if (first is not null)
        {
            throw new InvalidOperationException(first.Message, first);
        }
    }

    private void Play(List<Step> sequence, Action<Step> play)
    {
        canvas.WithoutSolving(() => sequence.ForEach(play));
        foreach (var id in sequence.Where(step => step.Expires).Select(step => step.Subject).Distinct().Where(canvas.Contains))
        {
            canvas.Expire(id, downstream: true);
        }
    }
}
