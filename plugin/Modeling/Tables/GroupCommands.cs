using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>Membership is an attribute of each object. A group with no members counts as gone, and its name can be used again.</summary>
internal static class GroupCommands
{
    private const string Kind = "group";

    [McpCommand("group_objects", Access.Write)]
    private static object Group(GroupArguments arguments, IModel model, ITables tables)
    {
        var members = model.Choose(arguments.ObjectIds, arguments.Where);
        var groups = tables.Groups;
        var name = arguments.Name ?? new FreeNames(groups.Select(group => group.Name)).Take("Group");
        ObjectRules.RequireName("a group", name);
        var index = groups.Where(group => TableNames.Same(group.Name, name)).Select(group => (int?)group.Index).FirstOrDefault()
            ?? tables.AddGroup(name);
        foreach (var member in members.Where(member => !member.GroupIndexes.Contains(index)))
        {
            model.Edit(member.Id, attributes => attributes.AddToGroup(index));
        }

        return new { Success = true, Name = name, Count = members.Count };
    }

    [McpCommand("ungroup_objects", Access.Write)]
    private static object Ungroup(UngroupArguments arguments, IModel model, ITables tables)
    {
        var index = IndexOf(arguments.Name, tables);
        var members = model.ChooseOrNull(arguments.ObjectIds, arguments.Where) ?? Members(model, index);
        foreach (var member in members)
        {
            if (!member.GroupIndexes.Contains(index))
            {
                throw CadException.Invalid($"{member} is not in the group \"{arguments.Name}\". list_groups gives its members.");
            }

            model.Edit(member.Id, attributes => attributes.RemoveFromGroup(index));
        }

        return new { Success = true, arguments.Name, members.Count };
    }

    [McpCommand("list_groups", Access.Read)]
    private static object List(ListArguments arguments, IModel model, ITables tables, CommandContext context)
    {
        if (arguments.Name is { } name)
        {
            var page = context.PageIds([.. Members(model, IndexOf(name, tables)).Select(member => member.Id)]);
            return new { page.Items, Count = page.Total, page.Cursor };
        }

        var uses = model.Objects.SelectMany(item => item.GroupIndexes).ToLookup(index => index);
        return context.Listed(
            tables.Groups.Where(group => uses.Contains(group.Index))
                .Select(group => new { group.Name, ObjectCount = uses[group.Index].Count() }));
    }

    private static int IndexOf(string name, ITables tables) => TableNames.Get(tables.Groups, group => group.Name, Kind, name).Index;

    private static List<ModelObject> Members(IModel model, int index) =>
        [.. model.Objects.Where(item => item.GroupIndexes.Contains(index))];

    private sealed record GroupArguments(Guid[]? ObjectIds = null, Where? Where = null, string? Name = null);

    private sealed record UngroupArguments(string Name, Guid[]? ObjectIds = null, Where? Where = null);

    private sealed record ListArguments(string? Name = null);
}
