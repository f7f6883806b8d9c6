using System.Diagnostics;
using System.Net;
using System.Net.Sockets;

namespace CadBridge.Core;

/// <summary>Accepts loopback connections, each carrying one request at a time. Closing a connection cancels its work.</summary>
internal sealed class Listener : IDisposable
{
    public const int MaxConnections = 512;

    private static readonly TimeSpan IdleAfter = TimeSpan.FromMilliseconds(250);
    private static readonly TimeSpan DrainTimeout = TimeSpan.FromSeconds(1);

    private readonly TcpListener socket = new(IPAddress.Loopback, 0);
    private readonly CancellationTokenSource stopping = new();
    private readonly FrameReader frames = new();
    private readonly LinkedList<(CancellationTokenSource Reading, long Since)> stillReading = new();
    private readonly TimeSpan transferTimeout;
    private int connections;

    public Listener(TimeSpan transferTimeout)
    {
        this.transferTimeout = transferTimeout;
        socket.Start(MaxConnections * 2);
    }

    public int Port => ((IPEndPoint)socket.LocalEndpoint).Port;

    // Task.Run leaves the host's synchronisation context behind: nothing here may wait for its main thread.
    public void Serve(IDispatcher dispatcher) => _ = Task.Run(async () =>
    {
        while (!stopping.IsCancellationRequested)
        {
            try
            {
                var client = await socket.AcceptSocketAsync(stopping.Token);
                _ = Task.Run(() => ServeAsync(client, dispatcher));
            }
            catch (SocketException)
            {
                // A peer left before it was accepted, or handles ran out for a moment.
                await Task.Delay(10);
            }
            catch (Exception error) when (error is OperationCanceledException or ObjectDisposedException or InvalidOperationException)
            {
                return;
            }
        }
    });

    public void Dispose()
    {
        stopping.Cancel();
        socket.Dispose();
    }

    private async Task ServeAsync(Socket client, IDispatcher dispatcher)
    {
        var admitted = Interlocked.Increment(ref connections) <= MaxConnections || TryEvictIdle();
        try
        {
            using var connection = client;
            connection.NoDelay = true;
            await using var stream = new NetworkStream(connection);
            try
            {
                await (admitted
                    ? ConverseAsync(stream, dispatcher)
                    : throw new CadException(Codes.Busy, $"{MaxConnections} connections are already open. Wait for some calls to finish."));
            }
            catch (CadException refusal)
            {
                await RefuseAsync(stream, dispatcher.Refuse(refusal));
            }
        }
        catch (Exception error) when (error is IOException or SocketException or OperationCanceledException)
        {
            // The peer is gone. If it sent a write, the operation log has the outcome.
        }
        finally
        {
            Interlocked.Decrement(ref connections);
        }
    }

    private async Task ConverseAsync(NetworkStream stream, IDispatcher dispatcher)
    {
        byte[] begun = [];
        do
        {
            var request = await ReadAsync(stream, begun);

            // Never disposed: the log and the watcher may still cancel it after the reply. It holds no timer.
            var cancellation = new CancellationTokenSource();
            var nextByte = CancelAtNextByteAsync(stream, cancellation);
            Reply reply;
            using (stopping.Token.Register(cancellation.Cancel))
            {
                reply = await dispatcher.HandleAsync(request, cancellation);
            }

            if (!reply.KeepOpen || nextByte.IsCompleted)
            {
                await SendLastAsync(stream, reply with { KeepOpen = false });
                return;
            }

            await SendAsync(stream, reply);

            // As closing would, for whatever outlives its reply.
            cancellation.Cancel();
            begun = await WaitForPeerAsync(Timeout.InfiniteTimeSpan, nextByte.WaitAsync);
        }
        while (begun.Length > 0);
    }

    private async Task<Request> ReadAsync(NetworkStream stream, byte[] begun)
    {
        try
        {
            return Request.Parse((await WaitForPeerAsync(transferTimeout, token => frames.ReadAsync(stream, begun, token))).Span);
        }
        catch (OperationCanceledException)
        {
            throw new CadException(Codes.TransportError, "The request did not arrive in time. Send it whole, right after connecting.");
        }
    }

    /// <summary>A wait that is cancelled when its time is up, when the listener stops, or when its place is needed.</summary>
    private async Task<T> WaitForPeerAsync<T>(TimeSpan timeout, Func<CancellationToken, Task<T>> wait)
    {
        using var reading = CancellationTokenSource.CreateLinkedTokenSource(stopping.Token);
        reading.CancelAfter(timeout);
        var place = new LinkedListNode<(CancellationTokenSource, long)>((reading, Stopwatch.GetTimestamp()));
        lock (stillReading)
        {
            stillReading.AddLast(place);
        }

        try
        {
            return await wait(reading.Token);
        }
        finally
        {
            lock (stillReading)
            {
                place.List?.Remove(place);
            }
        }
    }

    // Connections that say nothing must not lock out those that have work.
    private bool TryEvictIdle()
    {
        lock (stillReading)
        {
            if (stillReading.First is not { Value: var (reading, since) } || Stopwatch.GetElapsedTime(since) < IdleAfter)
            {
                return false;
            }

            stillReading.RemoveFirst();
            reading.CancelAfter(TimeSpan.Zero);
            return true;
        }
    }

    /// <summary>Cancels the work when the peer leaves or speaks. Gives the byte that it sent, which may begin its next request.</summary>
    private static async Task<byte[]> CancelAtNextByteAsync(NetworkStream stream, CancellationTokenSource cancellation)
    {
        // Neither a cancelled read nor a closed stream is awaited with exceptions: one throw would double a call's time.
        using var next = new SocketAsyncEventArgs();
        var arrived = new TaskCompletionSource();
        var buffer = new byte[1];
        next.SetBuffer(buffer);
        next.Completed += (_, _) => arrived.SetResult();
        if (stream.Socket.ReceiveAsync(next))
        {
            await arrived.Task;
        }

        cancellation.Cancel();
        return buffer[..next.BytesTransferred];
    }

    private async Task SendAsync(NetworkStream stream, Reply reply)
    {
        using var deadline = new CancellationTokenSource(transferTimeout);
        await stream.WriteAsync(reply.ToFrame(), deadline.Token);
    }

    private async Task SendLastAsync(NetworkStream stream, Reply reply)
    {
        await SendAsync(stream, reply);

        // Closing with a read pending would reset the connection and drop the end of the reply.
        stream.Socket.Shutdown(SocketShutdown.Send);
    }

    // Unread input would turn the close into a reset, and the peer would never see why it was refused.
    private async Task RefuseAsync(NetworkStream stream, Reply refusal)
    {
        await SendLastAsync(stream, refusal);
        using var deadline = new CancellationTokenSource(DrainTimeout);
        await stream.CopyToAsync(Stream.Null, 16 << 10, deadline.Token);
    }
}
