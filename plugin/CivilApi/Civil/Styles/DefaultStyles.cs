using Autodesk.Civil.DatabaseServices.Styles;

namespace Autodesk.Civil.Settings;

public class SettingsAmbient
{
    private protected SettingsAmbient()
    {
    }

    private protected static PropertyObjectId Standard(string kind) => new(StyleKinds.IdOf(kind, StyleItem.Standard));
}

public class SettingsAlignment : SettingsAmbient
{
    internal SettingsAlignment()
    {
    }

    public SettingsStyles StyleSettings { get; } = new();

    public sealed class SettingsStyles
    {
        internal SettingsStyles()
        {
        }

        public PropertyObjectId AlignmentStyleId => Standard("Alignment");

        public PropertyObjectId AlignmentLabelSetId => Standard("AlignmentLabelSet");
    }
}

public class SettingsProfile : SettingsAmbient
{
    internal SettingsProfile()
    {
    }

    public SettingsStyles StyleSettings { get; } = new();

    public sealed class SettingsStyles
    {
        internal SettingsStyles()
        {
        }

        public PropertyObjectId ProfileStyleId => Standard("Profile");

        public PropertyObjectId ProfileLabelSetId => Standard("ProfileLabelSet");
    }
}

public sealed class SettingsCmdCreateProfileLayout : SettingsProfile
{
    internal SettingsCmdCreateProfileLayout()
    {
    }
}

public class SettingsProfileView : SettingsAmbient
{
    internal SettingsProfileView()
    {
    }

    public SettingsStyles Styles { get; } = new();

    public class SettingsStyles
    {
        internal SettingsStyles()
        {
        }

        public PropertyObjectId ProfileViewStyleId => Standard("ProfileView");

        public PropertyObjectId ProfileViewBandStyleId => Standard("ProfileViewBandSet");
    }
}

public class SettingsSurface : SettingsAmbient
{
    internal SettingsSurface()
    {
    }

    public SettingsStyles Styles { get; } = new();

    public sealed class SettingsStyles
    {
        internal SettingsStyles()
        {
        }

        public PropertyObjectId SurfaceStyleId => Standard("Surface");
    }
}

public class SettingsPipeNetwork : SettingsAmbient
{
    internal SettingsPipeNetwork()
    {
    }

    public SettingsStyles Styles { get; } = new();

    public class SettingsStyles
    {
        internal SettingsStyles()
        {
        }

        public PropertyObjectId PartsListId => new(Database.Active.Id(Template.PartsList));
    }
}
