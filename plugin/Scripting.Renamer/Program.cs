// Usage: <output folder> <assembly>...
// Rhino answers a request for an assembly with any loaded one of that simple name, whatever its version or load context.
// Under their own names, our Roslyn could be handed to Rhino's script editor, and another plugin's NetTopologySuite to us.
// Namespaces and code stay as they are. An assembly that is ours already only has its references renamed.
using Mono.Cecil;

const string Prefix = "CadBridge.";
var output = Directory.CreateDirectory(args[0]).FullName;
var files = args[1..];
var ourNames = files.Select(file => Path.GetFileNameWithoutExtension(file))
    .ToDictionary(name => name, name => IsOurs(name) ? name : Prefix + name.Replace("Microsoft.", "", StringComparison.Ordinal));

using var resolver = new DefaultAssemblyResolver();
resolver.AddSearchDirectory(output);
Array.ForEach(files, file => resolver.AddSearchDirectory(Path.GetDirectoryName(file)));

// A name sorts before those that extend it, so each assembly is written before those that refer to it.
foreach (var file in files.OrderBy(IsOurs).ThenBy(Path.GetFileNameWithoutExtension, StringComparer.Ordinal))
{
    using var assembly = AssemblyDefinition.ReadAssembly(file, new() { AssemblyResolver = resolver });
    var module = assembly.MainModule;
    DecodeTypeNames(module);
    RenameFriends(assembly);
    foreach (var name in module.AssemblyReferences.Append(assembly.Name).Where(name => ourNames.ContainsKey(name.Name)))
    {
        // The maker's signature would no longer hold.
        (name.Name, name.PublicKey, name.PublicKeyToken) = (ourNames[name.Name], [], []);
    }

    module.Attributes &= ~ModuleAttributes.StrongNameSigned;
    module.Name = $"{assembly.Name.Name}.dll";
    assembly.Write(Path.Combine(output, module.Name), new WriterParameters { DeterministicMvid = true });
}

static bool IsOurs(string file) => Path.GetFileName(file).StartsWith(Prefix, StringComparison.Ordinal);

// An attribute holds a type as text that names its assembly. Only an attribute that has been read is written anew.
static void DecodeTypeNames(ModuleDefinition module)
{
    foreach (var attribute in module.GetCustomAttributes())
    {
        _ = attribute.ConstructorArguments;
    }
}

// The C# compiler calls internal members of the common assembly, which nobody else should.
void RenameFriends(AssemblyDefinition assembly)
{
    var grants = assembly.CustomAttributes.Where(attribute => attribute.AttributeType.Name == "InternalsVisibleToAttribute").ToList();
    foreach (var grant in grants)
    {
        var friend = grant.ConstructorArguments[0];
        if (ourNames.TryGetValue(((string)friend.Value).Split(',')[0], out var ours))
        {
            grant.ConstructorArguments[0] = new(friend.Type, ours);
        }
        else
        {
            assembly.CustomAttributes.Remove(grant);
        }
    }
}
