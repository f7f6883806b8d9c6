using System.Text;

namespace CadBridge.Core;

/// <summary>Diverts what this thread writes to the console. Other threads' output goes where it went before.</summary>
internal sealed class ConsoleCapture : IDisposable
{
    private static readonly object Gate = new();
    private static TextWriter? installedOut;
    private static TextWriter? installedError;

    [ThreadStatic]
    private static StringBuilder? sink;

    public ConsoleCapture(StringBuilder printed)
    {
        lock (Gate)
        {
            // Checked each time, because the host or another plugin may have set its own since.
            if (Console.Out != installedOut)
            {
                Console.SetOut(new Router(Console.Out));
                installedOut = Console.Out;
            }

            if (Console.Error != installedError)
            {
                Console.SetError(new Router(Console.Error));
                installedError = Console.Error;
            }
        }

        sink = printed;
    }

    public void Dispose() => sink = null;

    private sealed class Router(TextWriter original) : TextWriter(formatProvider: null)
    {
        public override Encoding Encoding => original.Encoding;

        public override void Write(char value) => Write(new ReadOnlySpan<char>(in value));

        public override void Write(string? value) => Write(value.AsSpan());

        public override void Write(char[] buffer, int index, int count) => Write(buffer.AsSpan(index, count));

        public override void Write(ReadOnlySpan<char> buffer)
        {
            if (sink is null)
            {
                original.Write(buffer);
            }
            else
            {
                sink.Append(buffer);
            }
        }

        public override void Flush() => original.Flush();
    }
}
