using CadBridge.Core;

namespace CadBridge.Modeling;

internal static class AttributeCommands
{
    [McpCommand("get_object_attributes", Access.Read)]
    private static object Get(ObjectSelector arguments, IModel model) => Describe(model.Get(arguments.Id, arguments.Name));

    [McpCommand("update_object_attributes", Access.Write)]
    private static object Update(AttributeEdit arguments, IModel model)
    {
        var target = model.Get(arguments.Id, arguments.Name);
        if (arguments.IsEmpty)
        {
            throw CadException.Invalid("Give at least one change, such as layer or user_strings.");
        }

        arguments.ApplyTo(target, model);
        return Describe(model.Get(target.Id));
    }

    private static object Describe(ModelObject item) => new
    {
        item.Id,
        item.Name,
        Type = item.Kind,
        Layer = new { item.Layer.Index, item.Layer.Id, item.Layer.Name, item.Layer.FullPath },
        item.Color,
        ColorSource = item.StoredAttributes.ColorSource.ToString(),
        item.StoredAttributes.MaterialIndex,
        MaterialSource = item.StoredAttributes.MaterialSource.ToString(),
        Visible = !item.Hidden,
        item.Locked,
        item.Hidden,
        Normal = !item.Hidden && !item.Locked,
        UserStrings = item.UserText,
    };
}
