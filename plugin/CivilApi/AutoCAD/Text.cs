namespace Autodesk.AutoCAD.DatabaseServices;

public class DBText() : Entity(new TextItem("", default, MText.DefaultHeight, 0, IsSingleLine: true))
{
    public string TextString
    {
        get => Read<TextItem>().Contents;
        set => Change<TextItem>(item => item with { Contents = value });
    }

    public Point3d Position
    {
        get => Read<TextItem>().Position.ToApi();
        set => Change<TextItem>(item => item with { Position = value.ToSpace() });
    }

    public double Height
    {
        get => Read<TextItem>().Height;
        set => Change<TextItem>(item => item with { Height = Faults.Positive(value) });
    }

    public double Rotation
    {
        get => Read<TextItem>().Rotation;
        set => Change<TextItem>(item => item with { Rotation = Angles.Normalised(Faults.Finite(value)) });
    }
}

public class MText() : Entity(new TextItem("", default, DefaultHeight, 0, IsSingleLine: false))
{
    internal const double DefaultHeight = 0.2;

    public string Contents
    {
        get => Read<TextItem>().Contents;
        set => Change<TextItem>(item => item with { Contents = value });
    }

    public string Text => TextCodes.Plain(Read<TextItem>());

    public Point3d Location
    {
        get => Read<TextItem>().Position.ToApi();
        set => Change<TextItem>(item => item with { Position = value.ToSpace() });
    }

    public double TextHeight
    {
        get => Read<TextItem>().Height;
        set => Change<TextItem>(item => item with { Height = Faults.Positive(value) });
    }

    public double Rotation
    {
        get => Read<TextItem>().Rotation;
        set => Change<TextItem>(item => item with { Rotation = Angles.Normalised(Faults.Finite(value)) });
    }

    public Vector3d Direction
    {
        get => new(Math.Cos(Rotation), Math.Sin(Rotation), 0);
        set => Rotation = Math.Atan2(value.Y, value.X);
    }

    /// <summary>Standard, the only text style here.</summary>
    public ObjectId TextStyleId
    {
        get => Database.Active.Textstyle;
        set
        {
            RequireWrite();
            Faults.Unless(value == TextStyleId, ErrorStatus.WrongObjectType);
        }
    }
}
