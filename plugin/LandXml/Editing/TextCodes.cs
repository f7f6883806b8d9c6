using System.Text.RegularExpressions;

namespace CadBridge.LandXml;

public static partial class TextCodes
{
    /// <summary>A text as it shows, without MText's formatting codes.</summary>
    public static string Plain(TextItem text) => text.IsSingleLine ? text.Contents : Code().Replace(text.Contents, code => code.Value switch
    {
        @"\P" => "\r\n",
        @"\~" => " ",
        @"\\" or @"\{" or @"\}" => code.Value[1..],
        "%%%" => "%",
        "%%d" or "%%D" => "°",
        "%%p" or "%%P" => "±",
        "%%c" or "%%C" => "Ø",
        ['\\', 'S', .. var stack, ';'] => stack.Replace('^', '/').Replace('#', '/'),
        _ => "",
    });

    [GeneratedRegex(@"\\[\\{}P~LlOoKk]|\\[ACcFfHpQSTW][^;\\]*;|%%[%dDpPcC]|[{}]")]
    private static partial Regex Code();
}
