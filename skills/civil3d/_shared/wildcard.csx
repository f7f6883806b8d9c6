// Matches any of the comma-separated patterns, with * and ?, in any case.
bool Matches(string text, string patterns) => patterns.Split(',').Any(pattern =>
    pattern.Trim() == "*"
        || System.IO.Enumeration.FileSystemName.MatchesSimpleExpression(pattern.Trim().Replace(@"\", @"\\"), text ?? ""));
