using System.Text;

namespace CadBridge.Offline;

public static class ConsoleText
{
    /// <summary>On Windows the default is the console's code page, which lacks most letters of other languages.</summary>
    public static void UseUnicode()
    {
        if (!OperatingSystem.IsWindows())
        {
            return;
        }

        // Unlike UTF-8, this leaves the code page alone, which the user's shell shares.
        Console.OutputEncoding = Encoding.Unicode;
        if (Console.IsOutputRedirected)
        {
            Console.SetOut(Utf8(Console.OpenStandardOutput()));
        }

        if (Console.IsErrorRedirected)
        {
            Console.SetError(Utf8(Console.OpenStandardError()));
        }
    }

    private static StreamWriter Utf8(Stream stream) => new(stream) { AutoFlush = true };
}
