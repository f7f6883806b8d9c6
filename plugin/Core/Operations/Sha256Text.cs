using System.Security.Cryptography;
using System.Text;

namespace CadBridge.Core;

public static class Sha256Text
{
    /// <summary>The SHA-256 of the text's UTF-8 bytes, in lowercase hex.</summary>
    public static string Of(string text) => Convert.ToHexString(SHA256.HashData(Encoding.UTF8.GetBytes(text))).ToLowerInvariant();
}
