using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>The objects that a caller means, by their ids or by a <see cref="Where"/>.</summary>
public static class Choosing
{
    /// <summary>Never empty: a selector that is blank or matches nothing throws, with the nearest names.</summary>
    public static IReadOnlyList<ModelObject> Matching(this IModel model, Where where) => Find(model, where, "where");

    /// <summary>The objects that exactly one of two arguments gives.</summary>
    /// <param name="arguments">What the contract calls the two, for errors.</param>
    /// <param name="besides">The object that the others act on. It often shares their layer, so a selector passes over it.</param>
    internal static List<ModelObject> Choose(
        this IModel model, Guid[]? ids, Where? where, int atLeast = 1, (string Ids, string Where)? arguments = null, Guid? besides = null)
    {
        var names = arguments ?? ("object_ids", "where");
        return model.ChooseOrNull(ids, where, atLeast, names, besides)
            ?? throw CadException.Invalid($"Give {names.Ids} or {names.Where}.");
    }

    /// <summary>As <see cref="Choose"/>, but null when neither is given.</summary>
    internal static List<ModelObject>? ChooseOrNull(
        this IModel model, Guid[]? ids, Where? where, int atLeast = 1, (string Ids, string Where)? arguments = null, Guid? besides = null)
    {
        var names = arguments ?? ("object_ids", "where");
        return (ids, where) switch
        {
            (null, null) => null,
            (not null, null) or ({ Length: > 0 }, { IsBlank: true }) => model.GetAll(ids, atLeast),
            ({ Length: > 0 }, _) => throw CadException.Invalid($"Give {names.Ids} or {names.Where}, not both."),
            (_, not null) => Find(model, where, names.Where).FindAll(item => item.Id != besides) is var found && found.Count >= atLeast
                ? found
                : throw CadException.Invalid(
                    $"{names.Where} matches only {found.Count}{(besides is null ? "" : " other")} object(s), "
                    + $"and this takes at least {atLeast}."),
        };
    }

    /// <summary>The objects that exactly one of five arguments names.</summary>
    internal static IReadOnlyList<ModelObject> Targets(
        this IModel model, Guid? id, string? name, Guid[]? objectIds, bool selected, Where? where) =>
        (id, name, objectIds, selected, where?.IsBlank == false) switch
        {
            ({ } one, null or "", null, false, false) => [model.Get(one)],
            (null, { Length: > 0 }, null, false, false) => [model.Get(name)],
            (null, null or "", not null, false, false) => model.GetAll(objectIds),
            (null, null or "", null, true, false) => model.Selection is { Count: > 0 } selection
                ? selection
                : throw CadException.Invalid("Nothing is selected. Select objects first, or give object_ids."),
            (null, null or "", null, false, true) => model.Matching(where!),
            _ => throw CadException.Invalid("Give exactly one of id, name, object_ids, selected and where."),
        };

    internal static Guid[] Ids(this IEnumerable<ModelObject> objects) => [.. objects.Select(item => item.Id)];

    private static List<ModelObject> Find(IModel model, Where where, string argument)
    {
        try
        {
            return Narrowing.Find((GuardedModel)model, where);
        }
        catch (CadException failure)
        {
            throw failure.At(argument);
        }
    }
}
