// Matches any of the comma-separated patterns, with * and ?, in any case. A name may hold a comma itself.
bool Matches(string text, string patterns) => patterns.Split(',').Append(patterns).Any(pattern =>
    pattern.Trim() == "*"
        || System.IO.Enumeration.FileSystemName.MatchesSimpleExpression(pattern.Trim().Replace(@"\", @"\\"), text ?? ""));
