namespace CadBridge.Core;

/// <summary>What a <see cref="Listener"/> hands its requests to.</summary>
internal interface IDispatcher
{
    Task<Reply> HandleAsync(Request request, CancellationTokenSource cancellation);

    /// <summary>The reply for a request that will not be run.</summary>
    Reply Refuse(CadException reason);
}
