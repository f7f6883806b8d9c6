// Text that a spreadsheet would run as a formula gets an apostrophe. To return a table, see CsvPage or csvPath.
string CsvCell(object value) => CadBridge.Core.CsvWriter.Inline.Cell(value);

string CsvLine(IEnumerable<object> cells) => CadBridge.Core.CsvWriter.Inline.Line(cells);
