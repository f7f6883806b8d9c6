namespace CadBridge.Core;

/// <summary>Connects one CAD host to MCP servers. It keeps outcomes and keys while the listener stops and starts.</summary>
public sealed class Bridge : IDisposable
{
    // Keeps the cursors and the journal files of a restarted host apart from those of its earlier processes.
    private const int SerialsPerProcess = 1_000_000;

    private readonly object gate = new();
    private int warmedUp;
    private (Listener Listener, EndpointRecord Record)? session;

    public Bridge(ICadHost host, BridgeOptions options)
    {
        Host = host;
        Options = options;
        Commands = CommandTable.Of(host);
        Json = new CommandJson(host.JsonConverters);
        InstanceId = options.InstanceId ?? Guid.NewGuid().ToString("N");
        var firstSerial = options.Restarts * SerialsPerProcess;
        Spool = new Spool(InstanceId, firstSerial);
        Queue = new WorkQueue(host.MainThread, options);
        Operations = new OperationLog(new Journal(options.JournalDirectory, InstanceId, firstSerial));
    }

    public static string Version { get; } = typeof(Bridge).Assembly.GetName().Version!.ToString(3);

    public string InstanceId { get; }

    /// <summary>Null while the listener is stopped.</summary>
    public int? Port => session?.Record.Port;

    /// <summary>Null while the listener is stopped.</summary>
    public EndpointRecord? Endpoint => session?.Record;

    internal ICadHost Host { get; }

    internal BridgeOptions Options { get; }

    internal CommandTable Commands { get; }

    internal CommandJson Json { get; }

    internal Spool Spool { get; }

    internal WorkQueue Queue { get; }

    internal OperationLog Operations { get; }

    internal IdempotencyLedger Keys { get; } = new();

    /// <summary>Listens under a new token and publishes the endpoint record. Does nothing if already started.</summary>
    public void Start()
    {
        lock (gate)
        {
            if (session is not null)
            {
                return;
            }

            var listener = new Listener(Options.TransferTimeout);
            try
            {
                var token = SessionToken.New();
                var record = new EndpointRecord(Host.Kind.Name, InstanceId, Environment.ProcessId, listener.Port, token, DateTime.UtcNow);
                listener.Serve(new Dispatcher(this, record));
                if (Options.Publishes)
                {
                    record.Publish(Options.Home);
                }

                session = (listener, record);
                if (Host.IsHeadless)
                {
                    WarmUp();
                }
            }
            catch
            {
                listener.Dispose();
                throw;
            }
        }
    }

    /// <summary>Withdraws the record and closes every connection, which cancels their work.</summary>
    public void Stop()
    {
        lock (gate)
        {
            session?.Listener.Dispose();
            session?.Record.Withdraw(Options.Home);
            session = null;
        }
    }

    /// <summary>One line for the host's status command.</summary>
    public string Status() => Port is { } port
        ? FormattableString.Invariant($"cadbridge {Version} is listening on 127.0.0.1:{port}; {Queue.Depth} queued or running.")
        : $"cadbridge {Version} is stopped.";

    /// <summary>Loads the compiler, once. A CAD program often runs with no AI client, so there it waits for the first request.</summary>
    internal void WarmUp()
    {
        if (Interlocked.Exchange(ref warmedUp, 1) == 0)
        {
            ScriptEngine.WarmUp(Host);
        }
    }

    /// <summary>Stops, and lets the cancelled writes end, so that the journal has their outcomes.</summary>
    public void Dispose()
    {
        Stop();
        Operations.AwaitWrites(Options.ClosingTimeout);
        Operations.Dispose();
    }
}
