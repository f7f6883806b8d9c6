using System.Buffers.Binary;

namespace CadBridge.Core;

/// <summary>A picture that a script can return.</summary>
public sealed class ScriptImage
{
    private ScriptImage(string mimeType, byte[] data, int width, int height) =>
        (Content, Width, Height) = (new ReplyImage(mimeType, data), width, height);

    public int Width { get; }

    public int Height { get; }

    internal ReplyImage Content { get; }

    /// <summary>Null unless the bytes start as a PNG or JPEG file does.</summary>
    internal static ScriptImage? Of(byte[] data) => data switch
    {
        [0x89, (byte)'P', (byte)'N', (byte)'G', ..] and { Length: >= 24 } => new(
            "image/png", data, BinaryPrimitives.ReadInt32BigEndian(data.AsSpan(16)), BinaryPrimitives.ReadInt32BigEndian(data.AsSpan(20))),
        [0xFF, 0xD8, ..] => OfJpeg(data),
        _ => null,
    };

    // The size is in the start-of-frame segment: any marker from C0 to CF but the tables C4, C8 and CC.
    private static ScriptImage? OfJpeg(byte[] data)
    {
        int Word(int offset) => BinaryPrimitives.ReadUInt16BigEndian(data.AsSpan(offset));

        for (var at = 2; at + 9 <= data.Length && data[at] == 0xFF; at += data[at + 1] == 0xFF ? 1 : 2 + Word(at + 2))
        {
            if (data[at + 1] is >= 0xC0 and <= 0xCF and not (0xC4 or 0xC8 or 0xCC))
            {
                return new("image/jpeg", data, Word(at + 7), Word(at + 5));
            }
        }

        return null;
    }
}
