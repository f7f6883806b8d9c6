namespace CadBridge.Canvas;

/// <summary>The installed component types. A name must be exact: a near miss is only ever a suggestion.</summary>
internal sealed class Catalogue(IGrasshopper grasshopper)
{
    private static readonly Dictionary<string, Builtin> Builtins = Table(
        (Builtin.Slider, "Number Slider,Slider,NumSlider,Num Slider"),
        (Builtin.Toggle, "Boolean Toggle,Toggle,Bool Toggle"),
        (Builtin.Panel, "Panel,Text Panel"),
        (Builtin.ValueList, "Value List,ValueList"),
        (Builtin.Relay, "Relay"),
        (Builtin.Scribble, "Scribble,Note"));

    // The category settles which namesake is meant, as between the Circle component and the Circle parameter.
    private static readonly Dictionary<string, (string Category, string Name)> Shorthands = Table(
        (("Maths", "Addition"), "Add,Plus"),
        (("Maths", "Subtraction"), "Subtract,Minus"),
        (("Maths", "Multiplication"), "Multiply,Mult"),
        (("Maths", "Division"), "Divide,Div"),
        (("Params", "Point"), "Pt,Point Param"),
        (("Params", "Curve"), "Curve Param"),
        (("Params", "Brep"), "Brep Param"),
        (("Params", "Vector"), "Vec"),
        (("Curve", "Circle"), "Circ"),
        (("Curve", "Rectangle"), "Rect"),
        (("Curve", "Line"), "Ln"),
        (("Vector", "Construct Point"), "Pt3d"),
        (("Transform", "Move"), "Mv"),
        (("Transform", "Rotate"), "Rot"),
        (("Transform", "Scale"), "Scl"),
        (("Sets", "List Item"), "ListItem"));

    private readonly Lazy<IReadOnlyList<ComponentType>> types = new(grasshopper.Types);
    private readonly Dictionary<string, List<ComponentType>> matches = new(StringComparer.OrdinalIgnoreCase);
    private readonly Dictionary<Guid, Node> prototypes = [];

    /// <summary>What a user finds on Grasshopper's toolbars, by category and name.</summary>
    public IEnumerable<ComponentType> Current => types.Value
        .Where(type => !type.Obsolete && (!type.Hidden || type.Builtin != Builtin.None))
        .OrderBy(type => type.Category, StringComparer.OrdinalIgnoreCase)
        .ThenBy(type => type.Name, StringComparer.OrdinalIgnoreCase);

    public IEnumerable<ComponentType> InCategory(string? category) => string.IsNullOrEmpty(category)
        ? Current
        : Current.Where(type => type.Category.Is(category)).ToList() is { Count: > 0 } found
            ? found
            : throw CadException.NotFound("category", category, Current.Select(type => type.Category));

    /// <summary>Exact matches, then names that start with the query or hold it, then descriptions that hold its words.</summary>
    public IEnumerable<ComponentType> Search(string query, string? category = null)
    {
        var exact = Exact(query);
        var words = query.Split(' ', StringSplitOptions.RemoveEmptyEntries);
        int? Rank(ComponentType type) => exact.Contains(type) ? 0
            : type.Name.StartsWith(query, StringComparison.OrdinalIgnoreCase) ? 1
            : type.Name.Mentions(query) || type.Nickname.Mentions(query) ? 2
            : words.All(word => type.Name.Mentions(word) || type.Description.Mentions(word)) ? 3
            : null;
        return InCategory(category).Where(type => Rank(type) is not null).OrderBy(Rank);
    }

    /// <summary>Every type that a GUID, a shorthand, a name, a nickname or "Category/Name" fits equally well.</summary>
    public List<ComponentType> Exact(string name) => matches.GetValueOrDefault(name) ?? (matches[name] = Match(name.Trim()));

    public ComponentType Resolve(string? name, Guid? guid) => Exact(Query(name, guid)) switch
    {
        [var only] => only,
        [] when guid is not null =>
            throw new CadException(Codes.NotFound, $"No installed component has the GUID {guid}. gh_search_components finds them by name."),
        [] => throw CadException.NotFound("component type", Query(name, guid), Current.Select(type => type.Name)),
        var several => throw CadException.Invalid(
            $"\"{name}\" names {Text.Count(several.Count, "component type")}. Use one of these names or GUIDs: "
            + $"{Text.Few(several.Select(type => $"\"{type.Category}/{type.Subcategory}/{type.Name}\" ({type.Id})"))}."),
    };

    public IEnumerable<ComponentType> Suggestions(string name) => Exact(name) is { Count: > 0 } exact
        ? exact
        : Names.Nearest(name, Current.Select(type => type.Name), 5).SelectMany(Exact).Distinct();

    public Node Prototype(ComponentType type) =>
        prototypes.GetValueOrDefault(type.Id) ?? (prototypes[type.Id] = grasshopper.Prototype(type.Id));

    public Node Prototype(Builtin builtin) => Prototype(types.Value.First(type => type.Builtin == builtin));

    public static string Query(string? name, Guid? guid) =>
        guid?.ToString() ?? name.OrNull() ?? throw CadException.Invalid("Give a component's name or its GUID.");

    private List<ComponentType> Match(string name)
    {
        if (Guid.TryParse(name, out var id))
        {
            return [.. types.Value.Where(type => type.Id == id).Take(1)];
        }

        if (Builtins.TryGetValue(name, out var builtin))
        {
            return [.. types.Value.Where(type => type.Builtin == builtin)];
        }

        var isShorthand = Shorthands.TryGetValue(name, out var meant);
        Func<ComponentType, bool>[] tests =
        [
            type => isShorthand && type.Name.Is(meant.Name) && type.Category.Is(meant.Category),
            type => type.Name.Is(isShorthand ? meant.Name : name),
            type => type.Nickname.Is(name),
            type => name.Is($"{type.Category}/{type.Name}") || name.Is($"{type.Category}/{type.Subcategory}/{type.Name}"),
        ];
        var usable = types.Value.Where(type => !type.Obsolete && type.Builtin != Builtin.Group).ToList();
        var found = tests.Select(test => usable.Where(test).ToList()).FirstOrDefault(list => list.Count > 0) ?? [];
        return found.Exists(type => !type.Hidden) ? found.FindAll(type => !type.Hidden) : found;
    }

    private static Dictionary<string, T> Table<T>(params (T Meaning, string Names)[] rows) => rows
        .SelectMany(row => row.Names.Split(',').Select(name => (Name: name, row.Meaning)))
        .ToDictionary(entry => entry.Name, entry => entry.Meaning, StringComparer.OrdinalIgnoreCase);
}
