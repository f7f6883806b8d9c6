// include: paging
// One answer for each input, in order. An input that fails is reported in its place.
List<object> Each<T>(T[] inputs, Func<T, object> answer)
{
    Require(inputs.Length <= 500, $"{inputs.Length} inputs are more than the 500 that one call takes.");
    return inputs.Select(input => Try(() => answer(input), () => Plain(input))).ToList();

    // Older plugins of civil3d-mcp-roslyn fail the whole result over a tuple.
    object Plain(object input) => input is System.Runtime.CompilerServices.ITuple row
        ? Enumerable.Range(0, row.Length).Select(index => row[index]).ToList()
        : input;
}
