void Require(bool condition, string otherwise)
{
    if (!condition) throw new ArgumentException(otherwise);
}
