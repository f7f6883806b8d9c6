using System.Globalization;
using System.Text.RegularExpressions;
using CadBridge.Core;

namespace CadBridge.LandXml;

/// <summary>Which points a group holds, and which its query would find.</summary>
public static partial class PointGroups
{
    private const string Decimal = @"-?[0-9]*\.?[0-9]+";

    /// <summary>The group that every drawing has, which is always up to date.</summary>
    public static PointGroupItem AllPoints { get; } = new([]) { Handle = 0x40, Name = "_All Points", Query = new(true, new(), new()) };

    public static IEnumerable<PointItem> Members(ItemStore store, PointGroupItem group) =>
        group.Handle == AllPoints.Handle ? store.All<PointItem>() : group.Members.Select(store.Find).OfType<PointItem>();

    public static PointGroupItem Updated(ItemStore store, PointGroupItem group)
    {
        if (group.Query is not { } query || group.Handle == AllPoints.Handle)
        {
            return group;
        }

        var (included, excluded) = (Matcher(query.Include), Matcher(query.Exclude));
        var found = store.All<PointItem>().Where(point => (query.IncludesAll || included(point)) && !excluded(point));
        ImmutableArray<long> members = [.. found.Select(point => point.Handle)];
        return members.SequenceEqual(group.Members) ? group : group with { Members = members };
    }

    /// <summary>Numbers as a filter takes them: "1-3,7".</summary>
    public static string Ranges(IEnumerable<uint> numbers) => string.Join(',', numbers.Order()
        .Select((number, index) => (Number: number, Run: number - index))
        .GroupBy(entry => entry.Run, entry => entry.Number)
        .Select(run => FormattableString.Invariant($"{run.First()}{(run.Count() > 1 ? $"-{run.Last()}" : "")}")));

    internal static void ForgetErasedPoints(SiteDrawing drawing)
    {
        var erased = drawing.Store.Changes().Where(change => change is { Before: PointItem, After: null }).Select(change => change.Handle);
        if (!erased.Any())
        {
            return;
        }

        foreach (var group in drawing.Store.All<PointGroupItem>())
        {
            if (group.Members.RemoveAll(member => drawing.Store.Find(member) is null) is var kept && kept != group.Members)
            {
                drawing.Put(group with { Members = kept });
            }
        }
    }

    private static Func<PointItem, bool> Matcher(PointFilter filter)
    {
        var (numbers, elevations) = (Spans(filter.Numbers), Spans(filter.Elevations));
        var (descriptions, names) = (Wildcards(filter.Descriptions), Wildcards(filter.Names));
        return point => numbers(point.Number) || elevations(point.Location.Z) || descriptions(point.Description) || names(point.Name);
    }

    private static string[] Terms(string list) => list.Split(',', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries);

    private static Func<double, bool> Spans(string list)
    {
        var spans = Terms(list).Select(Span).ToArray();
        return value => spans.Any(span => value >= span.From && value <= span.To);
    }

    private static (double From, double To) Span(string term)
    {
        var match = SpanSyntax().Match(term);
        double Number(string name) => double.Parse(match.Groups[name].Value, CultureInfo.InvariantCulture);
        return (match.Success, match.Groups["relation"].Value) switch
        {
            (false, _) => throw CadException.Invalid($"\"{term}\" is not a number or a range. Write it as 15, 1-10, <5 or >100."),
            (_, "<") => (double.NegativeInfinity, Math.BitDecrement(Number("first"))),
            (_, ">") => (Math.BitIncrement(Number("first")), double.PositiveInfinity),
            _ => (Number("first"), Number(match.Groups["last"].Success ? "last" : "first")),
        };
    }

    // AutoCAD's wildcards, in any letter case. A leading ~ asks for what does not match.
    private static Func<string, bool> Wildcards(string list)
    {
        const RegexOptions Options = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant | RegexOptions.NonBacktracking;
        static Regex Compile(string term) => new($"^{WildcardSyntax().Replace(term.TrimStart('~'), Translate)}$", Options);
        var patterns = Terms(list).Select(term => (IsNegated: term[0] == '~', Regex: Compile(term))).ToArray();
        return text => patterns.Any(pattern => pattern.Regex.IsMatch(text) != pattern.IsNegated);
    }

    private static string Translate(Match token) => token.Value switch
    {
        "*" => ".*",
        "?" => ".",
        "#" => "[0-9]",
        "@" => @"\p{L}",
        "." => @"[^\p{L}0-9]",
        ['[', '~', .. var set, ']'] => $"[^{Regex.Escape(set)}]",
        ['[', .. var set, ']'] => $"[{Regex.Escape(set)}]",
        var literal => Regex.Escape(literal[^1..]),
    };

    [GeneratedRegex($@"^(?:(?<relation>[<>])\s*(?<first>{Decimal})|(?<first>{Decimal})(?:\s*-\s*(?<last>{Decimal}))?)$")]
    private static partial Regex SpanSyntax();

    [GeneratedRegex(@"`.|\[~?[^\]~]+\]|.")]
    private static partial Regex WildcardSyntax();
}
