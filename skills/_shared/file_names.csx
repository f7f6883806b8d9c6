// A name that cannot leave its folder or name a device, by Windows' rules.
string SafeFileName(string name)
{
    var safe = string.Concat(name.Select(letter => letter < ' ' || "<>:\"/\\|?*".Contains(letter) ? '_' : letter))
        .TrimEnd('.', ' ');
    return System.Text.RegularExpressions.Regex.IsMatch(safe, @"^(?i:CON|PRN|AUX|NUL|COM\d|LPT\d)?(\.|$)")
        ? "_" + safe
        : safe;
}
