using System.Security.Cryptography;
using System.Text;
using Rhino;
using Rhino.Commands;
using Rhino.Input;
using Rhino.Input.Custom;

namespace CadBridge.Live;

/// <param name="action">Null asks the user.</param>
[CommandStyle(Style.NotUndoable | Style.DoNotRepeat)]
internal sealed class BridgeCommand(string name, BridgeSwitch bridge, BridgeAction? action) : Rhino.Commands.Command
{
    public override string EnglishName => name;

    // The default id is that of the class, which serves several names here.
    public override Guid Id => new(SHA256.HashData(Encoding.UTF8.GetBytes($"cadbridge/{name}")).AsSpan(0, 16));

    protected override Result RunCommand(RhinoDoc doc, RunMode mode)
    {
        if ((action ?? Ask()) is not { } chosen)
        {
            return Result.Cancel;
        }

        RhinoApp.WriteLine(bridge.Perform(chosen));
        return Result.Success;
    }

    private static BridgeAction? Ask()
    {
        using var question = new GetOption();
        question.SetCommandPrompt("cadbridge");
        question.SetCommandPromptDefault(nameof(BridgeAction.Status));
        question.AcceptNothing(true);
        var options = Enum.GetValues<BridgeAction>().ToDictionary(option => question.AddOption(option.ToString()));
        return question.Get() switch
        {
            GetResult.Option => options[question.OptionIndex()],
            GetResult.Nothing => BridgeAction.Status,
            _ => null,
        };
    }
}
