namespace CadBridge.Core;

/// <summary>Reads one LF-terminated frame at a time from a connection, within a memory budget that all connections share.</summary>
internal sealed class FrameReader
{
    public const int MaxFrameBytes = 8 << 20;

    private const int FirstBufferBytes = 4096;
    private const long MaxBufferedBytes = 128L << 20;

    private long bufferedBytes;

    /// <param name="begun">The start of the frame, if that has been read already.</param>
    public async Task<ReadOnlyMemory<byte>> ReadAsync(Stream stream, byte[] begun, CancellationToken cancellation)
    {
        var buffer = new byte[FirstBufferBytes];
        begun.CopyTo(buffer, 0);
        var length = begun.Length;
        try
        {
            while (true)
            {
                var received = await stream.ReadAsync(buffer.AsMemory(length), cancellation);
                if (received == 0)
                {
                    throw new CadException(Codes.TransportError, "The connection ended before the request's closing line feed.");
                }

                var end = Array.IndexOf(buffer, (byte)'\n', length, received);
                length += received;
                if (end >= 0)
                {
                    return end == length - 1
                        ? buffer.AsMemory(0, end)
                        : throw new CadException(
                            Codes.TransportError, "This port takes one line of JSON-RPC at a time, and more followed the first line.");
                }

                if (length == buffer.Length)
                {
                    Grow(ref buffer);
                }
            }
        }
        finally
        {
            Interlocked.Add(ref bufferedBytes, FirstBufferBytes - buffer.Length);
        }
    }

    private void Grow(ref byte[] buffer)
    {
        if (buffer.Length > MaxFrameBytes)
        {
            throw new CadException(Codes.RequestTooLarge, "The request exceeds 8 MiB. Split it into smaller calls.");
        }

        var size = Math.Min(buffer.Length * 4, MaxFrameBytes + 1);
        if (Interlocked.Add(ref bufferedBytes, size - buffer.Length) > MaxBufferedBytes)
        {
            Interlocked.Add(ref bufferedBytes, buffer.Length - size);
            throw new CadException(Codes.Busy, "Too many large requests are arriving at once. Send this one again shortly.");
        }

        Array.Resize(ref buffer, size);
    }
}
