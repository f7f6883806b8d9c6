using System.Globalization;
using System.Text;

namespace CadBridge.Core.Tests;

public sealed class TableTests : IDisposable
{
    private static readonly (string, double, double, double, string)[] Clean =
        [("1", 2000.25, 5000.5, 100.125, "EP"), ("CP2", 1234567.5, -5010, 99, "12 OAK")];

    private readonly DirectoryInfo folder = Directory.CreateTempSubdirectory();

    public void Dispose() => folder.Delete(recursive: true);

    [Theory]
    [InlineData("1,5000.5,2000.25,100.125,EP\nCP2,-5010,1234567.5,99,12 OAK")]
    [InlineData("\uFEFF1,5000.5,2000.25,100.125,EP\r\n\r\n,,,,\r\nCP2,-5010,1234567.5,99,12 OAK,,\r\n\u001A")]
    [InlineData("1,5000.5,2000.25,100.125,EP\rCP2,-5010,1234567.5,99,12 OAK\r")]
    [InlineData("Job 4711, Mill Lane\n\nPoint,Northing,Easting,Elevation,Description\n1, 5000.5, 2000.25, 100.125, EP\n"
        + "#7,1,2,3,old\nCP2, -5010, 1234567.5, 99, 12 OAK\nEnd of file")]
    [InlineData("\"1\",\"5,000.5\",\"2,000.25\",\"100.125\",\"EP\"\n\n\"CP2\",\"-5,010\",\"1,234,567.5\",\"99\",\"12 OAK\"\n\n")]
    [InlineData("1\t5000.5\t2000.25\t100.125\tEP\nCP2\t\u22125010\t1.2345675E+06\t99\t12 OAK")]
    [InlineData("    1   5000.5    2000.25  100.125 EP\n  CP2  -5010 \t1234567.5   99     12 OAK")]
    [InlineData("1 5000,5 2000,25 100,125 EP\nCP2  -5010 1234567,5 99 \"12 OAK\"")]
    [InlineData("sep=;\n1;5000,5;2000,25;100,125;EP\nCP2;-5.010;1 234 567,5;99;12 OAK")]
    [InlineData("P,N,E,Z,D,Status\n1.0,5000.5,2000.25,100.125,EP,checked\nCP2,-5010,1234567.5,99,12 OAK,checked")]
    public void A_point_file_as_people_save_it_gives_the_points_of_a_clean_one(string text) =>
        Assert.Equal(Clean, Read(text, "PNEZD").Points.Select(point => (point.Name, point.X, point.Y, point.Z, point.Description)));

    [Theory]
    [InlineData("Code;Easting (m);Northing (m);Pt No.;RL\nEP;1,5;2;7;3", "", "DENPZ")]
    [InlineData("name,layer,vertex,x,y,z\n7,Plots,1,1.5,2,3", "", "P--ENZ")]
    [InlineData("点号,X,Y,高程\n7,2,1.5,3", "pnez", "PNEZ")]
    [InlineData("7 1.5 2 3 EP 9", "PXYZ- (space delimited)", "PENZ-")]
    [InlineData("N°;X;Y;Z\n7;1,5;2;3", "", "PENZ")]
    [InlineData("N,X,Y,Z\n7,1.5,2,3", "PXYZ", "PENZ")]
    [InlineData("Pt,X (North),Y (East),H\n7,2,1.5,3", "", "PNEZ")]
    [InlineData("Pt No Northing (m) Easting (m) Elev\n7 2 1.5 3", "PNEZ", "PNEZ")]
    [InlineData("# Id X Y Z\n7 1.5 2 3", "PXYZ", "PENZ")]
    [InlineData("Mill Lane in T 4 N R 3 E\nP E N Z\n7 1.5 2 3", "", "PENZ")]
    [InlineData("P,E,N,Ground,Height\n7,1.5,2,3,12", "PENZ-", "PENZ-")]
    [InlineData("P,E,N,Latitude,Elevation,Height\n7,1.5,2,51,3,12", "", "PEN-Z-")]
    public void The_format_or_else_the_header_gives_the_columns(string text, string format, string letters)
    {
        var file = Read(text, format);
        var point = Assert.Single(file.Points);
        Assert.Equal((letters, 7L, 1.5, 2d, 3d), (file.Format, point.Number, point.X, point.Y, point.Z));
    }

    [Theory]
    [InlineData("1,5,2,3,EP", "", "has no header")]
    [InlineData("1,5,2,3,EP", "PNZD", "no point format")]
    [InlineData("", "PNEZD", "is empty")]
    [InlineData("P,Easting,Northing,Z\n1,5,2,3", "PNEZ", "Line 1 .* names the columns PENZ")]
    [InlineData("1,5O.1,2,3,EP\n2,5,2,3,EP", "PNEZD", "Line 1 .* \"5O.1\" as its northing")]
    [InlineData("1,5,2,3,EP\n\n\"2\",n/a,n/a,n/a\n3,5,2,3", "PNEZD", "Line 3 .* \"n/a\"")]
    [InlineData("1,5,2,3,EP\n2,5", "PNEZD", "Line 2 .* no easting")]
    [InlineData("1,5,2,3,EP\n2,5,2,3,EP\n3;5;2;3", "PNEZD", "Line 3 ")]
    [InlineData("1,5,2,NaN", "PNEZD", "Line 1 .* elevation")]
    [InlineData("1,5000,5,2000,25,100,1,EP", "PNEZD", "Line 1 .* 8 values")]
    [InlineData("1,5000,2000,100", "NEZ", "Line 1 .* 4 values")]
    [InlineData("1;5,5;2;3\n2;5.5;2;3", "PNEZ", "Line 2 .* decimal mark is \",\"")]
    [InlineData("1\t5\t2\t3\n2\t5,000\t2\t3", "PNEZ", "Line 2 .* decimals or thousands")]
    [InlineData("1;5.000;2.000;3", "PNEZ", "Line 1 .* decimals or thousands")]
    [InlineData("1,5,2,3,EP\n\n2,5,2,3,\"open\n3,5,2,3,EP", "PNEZD", "Line 3 .* quote")]
    [InlineData("1,5,2,3\n2,5,2,", "PNEZ", "Line 2 .* no elevation")]
    [InlineData("1,5,2,3,\"open\n2,5,2,3,EP", "PNEZD", "Line 1 .* quote")]
    [InlineData("1,5,2,3,OAK\n2,5,2,3,\"\n3,5,2,3,\"", "PNEZD", "Line 2 .* takes in the points")]
    [InlineData("1 5 2 3 \"OAK\n2 5 2 3 EP\n3 5 2 3 12\"", "PNEZD", "Line 1 .* takes in the points")]
    [InlineData("1,5,2,3,\"two\r\nlines\"\r\n2,5", "PNEZD", "Line 3 .* no easting")]
    [InlineData("Pt No Northing Easting Elev Code\n1 5 2 3 12", "", "may be a column.* Give the format")]
    [InlineData("# X Y Z Intensity\n5 2 3 7", "", "may be a column")]
    [InlineData("Pt No Northing Easting Elev\n1 5 2 3", "PENZ", "Line 1 .* names the columns")]
    [InlineData("Point,Easting,Northing,Altitude\n1,5,2,\n2,5,2,3", "", "\"Altitude\" .* elevation. Give the format")]
    [InlineData("P,E,N,Ground,Height\n1,5,2,3,12", "", "\"Ground\" .* elevation")]
    public void What_could_be_misread_is_refused_with_its_line(string text, string format, string message) =>
        Assert.Matches(message, Assert.Throws<CadException>(() => Read(text, format).WithElevations()).Message);

    [Fact]
    public void Words_in_the_rows_are_not_taken_for_a_header()
    {
        var points = Read("P,N,E,Z,D\n1,5,2,3,IRF N of E fence\n2,5,2,3,IRF 0.1 N 0.4 E\n3,5,2,3,PK N of E kerb", "").Points;
        Assert.Equal(["IRF N of E fence", "IRF 0.1 N 0.4 E", "PK N of E kerb"], points.Select(point => point.Description));
        var table = CsvTable.Read(Save("id,Note\n1,Check the name plate\n2,a;name;b\n3,c;name;d\n4,No name yet"), ["id", "name"]);
        Assert.Equal(["Check the name plate", "a;name;b", "c;name;d", "No name yet"], table.Rows.Select(row => row[1]));
    }

    // A reader whose cost is the square of the size would not end.
    [Fact]
    public void An_open_quote_in_a_large_file_is_refused()
    {
        var text = $"1,5,2,3,EP\n2,5,2,3,\"OAK\n{string.Concat(Enumerable.Repeat("3,5000.5,2000.25,100.125,EP\n", 300_000))}";
        Assert.Matches("Line 2 .* quote", Assert.Throws<CadException>(() => Read(text, "PNEZD")).Message);
    }

    [Fact]
    public void Only_a_row_is_limited_in_a_file_with_quotes()
    {
        var text = $"1,5,2,3,\"{new string('x', 60_000)}\"\n{string.Concat(Enumerable.Repeat("2,5,2,3,\"EP\"\n", 20_000))}";
        Assert.Equal(20_001, Read(text, "PNEZD").Points.Count);
    }

    [Fact]
    public void A_point_number_may_be_formatted_and_a_name_stays_text() => Assert.Equal(
        ["2104", "1E5", "1,1"], Read("2.104;1,5;2\n1E5;1;2\n1,1;1;2", "PEN").Points.Select(point => point.Name));

    [Fact]
    public void The_caller_settles_what_is_in_doubt()
    {
        Assert.Equal(5000, PointFileReader.Read(Save("5,000\t2"), "EN", ".").Points[0].X);
        Assert.Equal(5, PointFileReader.Read(Save("5,000\t2"), "EN", ",").Points[0].X);
        var file = Read("1,5,2,3\n2,5,2,", "PNEZ");
        Assert.Equal([3], file.WithElevations("skip").Select(point => point.Z));
        Assert.Equal([3, 0], file.WithElevations("zero").Select(point => point.Z));
    }

    [Fact]
    public void Text_in_another_encoding_is_read_by_its_mark_or_refused()
    {
        const string Text = "1,5,2,3,EP\n2,5,2,3,Ø300";
        Assert.Equal("Ø300", PointFileReader.Read(Save(Text, Encoding.Unicode), "PNEZD", "").Points[1].Description);
        var refusal = Assert.Throws<CadException>(() => PointFileReader.Read(Save(Text, Encoding.Latin1), "PNEZD", ""));
        Assert.Matches("Line 2 .* UTF-8", refusal.Message);
    }

    [Theory]
    [InlineData("=1+1|@SUM(A1)|+EP|-0+50.00|007|1E5|1.10|1-2|3/4|12:30|5%|MAR1|2-Jan|TRUE|1234567890123456|'=a|'007", "'")]
    [InlineData("900|-1.5|0|12+50.00|MH-1|Marble 2|1 EP|it's|'tis|2A1", "")]
    public void Text_that_a_spreadsheet_would_run_or_change_gets_an_apostrophe(string texts, string guard) =>
        Assert.All(texts.Split('|'), text => Assert.Equal($"\"{guard}{text}\"", CsvWriter.Spreadsheet.Cell(text)));

    [Theory]
    [InlineData(',')]
    [InlineData(';')]
    public void Any_table_that_is_written_is_read_back_the_same(char delimiter)
    {
        var random = new Random(16);
        string[] pieces = ["a", "0", "7", "'", "=", "-", "\"", ",", ";", "\t", " ", "\n", "\r\n", "\n\n", ".", "é", "点", "E", "#"];
        string Text() => string.Concat(random.GetItems(pieces, random.Next(6))).Trim();
        var rows = Enumerable.Range(0, 2000).Select(id => new object?[] { id, Text(), Text(), (random.NextDouble() - 0.5) * 1e7 }).ToList();
        var path = Save("");
        var writer = CsvWriter.Spreadsheet with { Delimiter = delimiter, HasDecimalComma = delimiter == ';' };
        writer.Write(path, [["id", "a", "b", "number"], .. rows]);

        var read = CsvTable.Read(path, ["id"]).Rows.Select(row => new object?[]
        {
            int.Parse(row[0], CultureInfo.InvariantCulture), row[1], row[2], WrittenNumber.Read(row[3], delimiter == ';' ? ',' : '.'),
        });
        Assert.Equal(rows, read);
    }

    [Fact]
    public void A_page_that_a_script_cut_itself_is_not_taken_for_the_whole_table()
    {
        static CsvPage TableOf(int? nextSkip) =>
            new ResultTables(new { nextSkip, items = Enumerable.Range(0, 50) }, _ => null).All[0].Read();

        Assert.Equal(50, TableOf(nextSkip: null).Rows.Count);
        Assert.Matches("would lack the other rows", Assert.Throws<CadException>(() => TableOf(nextSkip: 50)).Message);
    }

    private PointFile Read(string text, string format) => PointFileReader.Read(Save(text), format, "");

    private string Save(string text, Encoding? encoding = null)
    {
        var path = Path.Join(folder.FullName, "table.csv");
        File.WriteAllText(path, text, encoding ?? new UTF8Encoding());
        return path;
    }
}
