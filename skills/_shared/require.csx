// Stops with a message for the caller. Numbers in it never get a decimal comma.
void Require(bool condition, FormattableString message)
{
    if (!condition) throw new InvalidOperationException(FormattableString.Invariant(message));
}

// Takes an object, because $"..." would prefer a string and be formatted in the user's culture.
void Require(bool condition, object otherwise) => Require(condition, $"{otherwise}");
