// A spreadsheet runs a cell that starts like a formula, so text gets an apostrophe there. Numbers do not.
string CsvCell(object value) => value switch
{
    null => "",
    string text => "\"" + (text.TrimStart().Length > 0 && "=+-@".Contains(text.TrimStart()[0]) ? "'" : "") + text.Replace("\"", "\"\"") + "\"",
    _ => Convert.ToString(value, System.Globalization.CultureInfo.InvariantCulture),
};

string CsvLine(IEnumerable<object> cells) => string.Join(",", cells.Select(CsvCell));
