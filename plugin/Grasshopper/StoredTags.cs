using System.Reflection;
using Grasshopper.Kernel;

namespace CadBridge.LiveCanvas;

/// <summary>Keeps tags in the value table that Grasshopper saves with each object. Its accessors are protected.</summary>
internal static class StoredTags
{
    private static readonly Func<GH_DocumentObject, string, string, string> Get =
        Accessor<Func<GH_DocumentObject, string, string, string>>("GetValue");
    private static readonly Action<GH_DocumentObject, string, string> Set = Accessor<Action<GH_DocumentObject, string, string>>("SetValue");

    public static Tags Read(IGH_DocumentObject item) => item is GH_DocumentObject owner ? Tags.Read(key => Get(owner, key, "")) : Tags.None;

    public static void Write(IGH_DocumentObject item, Tags tags) => tags.Write((key, value) => Set((GH_DocumentObject)item, key, value));

    private static T Accessor<T>(string name)
        where T : Delegate => typeof(GH_DocumentObject)
        .GetMethod(name, BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic, [typeof(string), typeof(string)])!
        .CreateDelegate<T>();
}
