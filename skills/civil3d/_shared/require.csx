// Stops with a message for the caller. Numbers in it never get a decimal comma.
void Require(bool condition, FormattableString message)
{
    if (!condition) throw new InvalidOperationException(FormattableString.Invariant(message));
}
