namespace CadBridge.LandXmlHost;

internal static class FileCommands
{
    [McpCommand("save_document", Access.Standalone)]
    private static object Save(DocumentFiles.SaveArguments arguments, IDocumentFile document, CommandContext context) =>
        DocumentFiles.Save(arguments, document, context);

    [McpCommand("open_document", Access.Standalone)]
    private static object Open(DocumentFiles.OpenArguments arguments, IDocumentFile document, CommandContext context) =>
        DocumentFiles.Open(arguments, document, context);
}
