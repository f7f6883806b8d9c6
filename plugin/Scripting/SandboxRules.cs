namespace CadBridge.Scripting;

/// <summary>What no script may use in any host. A guard against accidents: reflection gets past it.</summary>
internal static class SandboxRules
{
    public const string Native = "Scripts cannot call native code. Use the host's .NET API.";
    public const string Loading = "Scripts cannot load code. Every assembly that the host has loaded is referenced already.";
    public const string Events = "A handler would outlive the script, and an error in it could close the host. Read the state directly.";

    public static IReadOnlyList<FatalCall> All { get; } =
    [
        .. Refuse(
            "Scripts cannot start or stop programs.",
            "System.Diagnostics",
            "Process",
            "ProcessStartInfo",
            "Debugger.Launch",
            "Debugger.Break"),
        .. Refuse("Scripts cannot start or stop programs.", "Microsoft.VisualBasic", "Interaction"),
        .. Refuse("It would close the host. Use return or throw.", "System", "Environment.Exit", "Environment.FailFast"),
        .. Refuse(
            "A failed assertion closes the host. Throw an exception instead.",
            "System.Diagnostics", "Debug.Assert", "Debug.Fail", "Trace.Assert", "Trace.Fail"),
        .. Refuse(
            "Scripts cannot delete files. Return the paths, so that the user can.",
            "System.IO", "File.Delete", "Directory.Delete", "FileSystemInfo.Delete", "DirectoryInfo.Delete"),
        .. Refuse("Scripts cannot delete files.", "Microsoft.VisualBasic", "FileSystem", "FileIO.FileSystem"),
        .. Refuse(
            "Scripts cannot use the network. Put the data in the script or in a file.",
            "System.Net",
            "Http",
            "Sockets",
            "WebSockets",
            "Quic",
            "Mail",
            "NetworkInformation",
            "Dns",
            "WebClient",
            "WebRequest",
            "HttpWebRequest",
            "FtpWebRequest", "HttpListener"),
        .. Refuse("Scripts cannot use the registry.", "Microsoft.Win32", "Registry", "RegistryKey"),
        .. Refuse(
            Loading,
            "System",
            "Reflection.Assembly.Load",
            "Reflection.Assembly.LoadFrom",
            "Reflection.Assembly.LoadFile",
            "Reflection.Assembly.UnsafeLoadFrom",
            "Reflection.Assembly.LoadWithPartialName",
            "Reflection.Emit",
            "Runtime.Loader",
            "Activator.CreateInstanceFrom",
            "AppDomain.CreateDomain",
            "AppDomain.Load", "AppDomain.ExecuteAssembly", "AppDomain.ExecuteAssemblyByName", "AppDomain.CreateInstanceFrom"),
        .. Refuse(
            Native,
            "System.Runtime",
            "InteropServices.Marshal",
            "InteropServices.MemoryMarshal",
            "InteropServices.NativeLibrary",
            "InteropServices.NativeMemory",
            "InteropServices.GCHandle", "InteropServices.LibraryImportAttribute", "CompilerServices.Unsafe"),
        .. Refuse(
            "Work on another thread cannot be stopped or rolled back, and can close the host. Do it in a plain loop.",
            "System",
            "Threading.Thread.Start",
            "Threading.Thread.UnsafeStart",
            "Threading.ThreadPool",
            "Threading.Timer",
            "Threading.PeriodicTimer",
            "Threading.SynchronizationContext",
            "Threading.CancellationToken.Register",
            "Threading.Tasks.Task",
            "Threading.Tasks.TaskFactory",
            "Threading.Tasks.TaskFactory`1",
            "Threading.Tasks.Parallel",
            "Linq.ParallelEnumerable",
            "Timers",
            "ComponentModel.BackgroundWorker",
            "IO.FileSystemWatcher", "Progress`1"),
        .. Refuse(
            "A wait cannot be stopped at the timeout. To pause, write Thread.Sleep(milliseconds) in just that form.",
            "System.Threading", "Thread.Sleep", "Thread.SpinWait", "Thread.Join", "SpinWait", "Monitor.Wait", "WaitHandle", "SemaphoreSlim",
            "ManualResetEventSlim", "CountdownEvent", "Barrier"),
        .. Refuse(
            "A wait cannot be stopped at the timeout. Use a List or a Queue.", "System.Collections.Concurrent", "BlockingCollection`1"),
        .. Refuse(
            "The console belongs to the host. A script can only write to it.",
            "System.Console", "Read", "ReadLine", "ReadKey", "In", "OpenStandardInput", "SetIn", "SetOut", "SetError"),
    ];

    private static IEnumerable<FatalCall> Refuse(string advice, string prefix, params string[] members) =>
        members.Select(member => new FatalCall($"{prefix}.{member}", advice));
}
