// include: require
// The one candidate with this name, in any case, or with this key. An empty name stands for the only candidate.
T Pick<T>(string kind, string name, IEnumerable<T> candidates, Func<T, string> nameOf, Func<T, string> keyOf = null)
{
    var all = candidates.ToList();
    bool Same(string text) => string.Equals(text, name, StringComparison.OrdinalIgnoreCase);
    var found = name == "" ? all : all.FindAll(item => nameOf(item) == name);
    if (found.Count == 0) found = all.FindAll(item => Same(nameOf(item)));
    if (found.Count == 0 && keyOf != null) found = all.FindAll(item => Same(keyOf(item)));
    if (found.Count == 1) return found[0];

    Require(all.Count > 0, $"There is no {kind} to choose from.");
    var choices = found.Count > 1 ? found : all;
    var listed = choices.OrderByDescending(item => nameOf(item).Contains(name, StringComparison.OrdinalIgnoreCase)).Take(20)
        .Select(item => $"\"{nameOf(item)}\"" + (found.Count > 1 && keyOf != null ? $" ({keyOf(item)})" : ""));
    var problem = name == "" ? $"Name the {kind}"
        : found.Count > 1 ? $"More than one {kind} is called \"{name}\""
        : $"No {kind} is called \"{name}\"";
    throw new InvalidOperationException(
        $"{problem}. Choose from {choices.Count}: {string.Join(", ", listed)}{(choices.Count > 20 ? ", ..." : ".")}");
}
