using System.Xml;
using CadBridge.Core;

namespace CadBridge.LandXml.Storing;

internal static class XmlText
{
    /// <summary>Refuses an item with text that would keep the whole site from being saved.</summary>
    public static void Require(Item item)
    {
        foreach (var text in ItemValues.Leaves(item).OfType<string>())
        {
            for (var index = 0; index < text.Length; index += char.IsSurrogatePair(text, index) ? 2 : 1)
            {
                if (!XmlConvert.IsXmlChar(text[index]) && !char.IsSurrogatePair(text, index))
                {
                    var title = ItemValues.Title(item).Replace(text[index], '?');
                    throw CadException.Invalid(FormattableString.Invariant(
                        $"{title} has the character U+{(int)text[index]:X4}, which XML cannot hold. Remove it."));
                }
            }
        }
    }
}
