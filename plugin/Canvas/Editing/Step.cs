namespace CadBridge.Canvas;

/// <summary>One change to one object, with its inverse. Reverting is safe even if applying failed half-way.</summary>
/// <param name="Expires">Whether the object must compute again.</param>
internal sealed record Step(Guid Subject, bool Expires, Action Apply, Action Revert)
{
    /// <summary>A change that only the host can take back.</summary>
    public static Step Remembered(Guid subject, Func<Action> remember, Action apply)
    {
        Action? restore = null;
        return new(
            subject,
            Expires: true,
            () =>
            {
                restore = remember();
                apply();
            },
            () => restore?.Invoke());
    }
}
