// A spreadsheet runs a cell that starts like a formula, so such text gets an apostrophe. A number needs none, even as text.
// Text that has that apostrophe already gets another, so that taking one off always gives the text back.
string CsvCell(object value)
{
    if (value is not string text) return Convert.ToString(value, System.Globalization.CultureInfo.InvariantCulture) ?? "";
    var isNumber = System.Text.RegularExpressions.Regex.IsMatch(text, @"^[+-]?([0-9]+([.,][0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?\z");
    var isFormula = !isNumber && System.Text.RegularExpressions.Regex.IsMatch(text, @"^'*\s*[=+@-]");
    return "\"" + (isFormula ? "'" : "") + text.Replace("\"", "\"\"") + "\"";
}

string CsvLine(IEnumerable<object> cells) => string.Join(",", cells.Select(CsvCell));
