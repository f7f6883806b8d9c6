// include: objects
// include: require
void RequireNewName(string name, System.Collections.IEnumerable siblings)
{
    Require(!string.IsNullOrWhiteSpace(name), $"The new object needs a name.");
    var taken = All<Autodesk.Civil.DatabaseServices.Entity>(siblings)
        .Any(item => item.Name.Equals(name, StringComparison.OrdinalIgnoreCase));
    Require(!taken, $"\"{name}\" already exists. Choose another name.");
}
