// Escapes MText's formatting codes, so that the text shows as it was typed.
string PlainMText(string text) => text.Replace(@"\", @"\\").Replace("{", @"\{").Replace("}", @"\}")
    .Replace("%%", "%%%%%%").ReplaceLineEndings(@"\P");
