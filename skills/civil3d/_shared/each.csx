// include: paging
// One answer for each input, in order. An input that fails is reported in its place.
List<object> Each<T>(T[] inputs, Func<T, object> answer)
{
    Require(inputs.Length <= 500, $"{inputs.Length} inputs are more than the 500 that one call takes.");
    return inputs.Select(input => Try(() => answer(input), () => input)).ToList();
}
