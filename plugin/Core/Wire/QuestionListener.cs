using System.Text.Json;

namespace CadBridge.Core;

/// <summary>Answers one method on the plugins' wire, for a program that has no document and publishes no record.</summary>
public sealed class QuestionListener : IDispatcher, IDisposable
{
    private readonly Listener listener;
    private readonly HostKind spelling;
    private readonly string method;
    private readonly Func<JsonElement, Task<object>> answer;

    /// <param name="spelling">The host whose prefix its error codes carry.</param>
    public QuestionListener(HostKind spelling, BridgeOptions options, string method, Func<JsonElement, Task<object>> answer)
    {
        (this.spelling, this.method, this.answer) = (spelling, method, answer);
        listener = new(options.TransferTimeout);
        listener.Serve(this);
    }

    public int Port => listener.Port;

    public string Token { get; } = SessionToken.New();

    public void Dispose() => listener.Dispose();

    Reply IDispatcher.Refuse(CadException reason) => Refuse(reason);

    async Task<Reply> IDispatcher.HandleAsync(Request request, CancellationTokenSource cancellation)
    {
        Reply reply;
        try
        {
            reply = !SessionToken.IsIn(request, Token) ? Refuse(new(Codes.Unauthorized, "The token is missing or wrong."))
                : request.Method != method ? Refuse(new(Codes.UnknownCommand, $"This port answers only {method}."))
                : Reply.Success(await answer(request.Params));
        }
        catch (Exception error)
        {
            reply = Refuse(CadException.From(error));
        }

        return reply with { Id = request.Id };
    }

    private Reply Refuse(CadException reason) => Reply.Failure(spelling, reason, Outcome.NotStarted);
}
