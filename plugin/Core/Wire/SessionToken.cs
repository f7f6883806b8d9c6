using System.Security.Cryptography;
using System.Text;

namespace CadBridge.Core;

/// <summary>The secret by which a listener tells its user's programs from others.</summary>
internal static class SessionToken
{
    public static string New() => RandomNumberGenerator.GetHexString(64, lowercase: true);

    public static bool IsIn(Request request, string token) =>
        CryptographicOperations.FixedTimeEquals(Encoding.UTF8.GetBytes(token), Encoding.UTF8.GetBytes(request.Auth ?? ""));
}
