using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;

namespace CadBridge.Live;

/// <summary>
/// The caller's Python inside a driver that runs under Python 2 and 3. The driver compiles the code as a text of
/// its own, so that line numbers are the caller's, and prints a verdict, since not every engine reports a failure.
/// </summary>
public sealed partial class PythonProgram(string code)
{
    private readonly string source =
        CodingLine().Replace(code.TrimStart('\uFEFF').Replace("\r\n", "\n", StringComparison.Ordinal), "${before}#", 1);
    private readonly string verdictMark = $"cadbridge-{Guid.NewGuid():N}:";

    public bool WantsPython2 => Python2Line().IsMatch(source);

    public string Driver(int pythonVersion, uint documentSerial) => string.Create(CultureInfo.InvariantCulture, $$"""
        #! python {{pythonVersion}}
        {{string.Join('\n', Directive().Matches(source))}}
        def _cadbridge(source, scope):
            import linecache, sys, traceback
            try:
                import Rhino, scriptcontext
                scriptcontext.doc = Rhino.RhinoDoc.FromRuntimeSerialNumber({{documentSerial}})
            except Exception:
                pass
            linecache.cache['<script>'] = (len(source), None, [line + '\n' for line in source.split('\n')], '<script>')
            stdout, problem = sys.stdout, ''
            try:
                eval(compile(source + '\n', '<script>', 'exec'), scope)
            except BaseException:
                kind, error, trace = sys.exc_info()
                if not (isinstance(error, SystemExit) and error.code in (None, 0)):
                    problem = ''.join(traceback.format_exception(kind, error, trace.tb_next))
            sys.stdout = stdout
            stdout.write('{{verdictMark}}' + problem + '{{verdictMark}}\n')
            stdout.flush()
        _cadbridge({{Literal(source)}}, dict(globals(), __name__='__main__'))

        """);

    /// <summary>Printed text, then command-line text. Throws, with that and the traceback, if the script failed or never ran.</summary>
    public string Output(string printed, Transcript commandLine, int pythonVersion)
    {
        // An engine may print to both, which would repeat the text.
        var text = commandLine.Output.Contains(verdictMark, StringComparison.Ordinal) ? commandLine.Output : printed + commandLine.Output;
        var (output, problem) = text.Replace("\r\n", "\n", StringComparison.Ordinal).Split(verdictMark) switch
        {
            [var first, var traceback, var rest] => (first + rest.TrimStart('\n'), traceback.TrimEnd()),
            _ => (text, "It stopped before its end."),
        };
        problem = commandLine.StalledAt is { } prompt
            ? $"Nobody answered the prompt \"{prompt}\", so it was cancelled. {problem}".TrimEnd()
            : problem;
        return problem.Length == 0
            ? Transcript.Bounded(output)
            : throw Transcript.Failure(
                FormattableString.Invariant($"The Python {pythonVersion} script failed. {Transcript.Bounded(problem, 8_000)}"), output);
    }

    // A hash is escaped too, or Rhino could read a directive such as "# async: true" out of the text.
    private static string Literal(string text)
    {
        var literal = new StringBuilder("u'");
        foreach (var rune in text.EnumerateRunes())
        {
            _ = rune.Value is >= ' ' and <= '~' and not ('\'' or '\\' or '#')
                ? literal.Append((char)rune.Value)
                : literal.Append(CultureInfo.InvariantCulture, $"\\U{rune.Value:x8}");
        }

        return literal.Append('\'').ToString();
    }

    [GeneratedRegex(@"\A\s*#!\s*python\s*2\b")]
    private static partial Regex Python2Line();

    // Python 2 refuses an encoding declaration in text that is already decoded.
    [GeneratedRegex(@"\A(?<before>.*\n)??[ \t]*#.*coding[:=].*")]
    private static partial Regex CodingLine();

    [GeneratedRegex(@"^#[ \t]*(r|requirements|venv|env):.*", RegexOptions.Multiline)]
    private static partial Regex Directive();
}
