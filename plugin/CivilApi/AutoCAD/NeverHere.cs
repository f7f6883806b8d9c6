namespace Autodesk.AutoCAD.DatabaseServices;

// A LandXML file holds none of these, so no instance ever exists. They are declared so that scripts which look for them compile.

public enum ContentType
{
    MTextContent = 2,
}

public enum DwgVersion
{
    Current = 33,
}

public abstract class AnnotationScale : DisposableWrapper
{
    public abstract string Name { get; }
}

public abstract class AttributeCollection : IEnumerable
{
    public abstract IEnumerator GetEnumerator();
}

public abstract class AttributeReference : DBText
{
    public abstract string Tag { get; }
}

public abstract class BlockReference : Entity
{
    public abstract string Name { get; }

    public abstract Point3d Position { get; }

    public abstract ObjectId BlockTableRecord { get; }

    public abstract Matrix3d BlockTransform { get; }

    public abstract AttributeCollection AttributeCollection { get; }
}

public abstract class MLeader : Entity
{
    public abstract ContentType ContentType { get; }

    public abstract MText MText { get; }
}

public abstract class BlockBegin : Entity;

public abstract class BlockEnd : Entity;

public abstract class Polyline2d : Curve;

public abstract class SecurityParameters;

public abstract class SequenceEnd : Entity;

public abstract class Table : BlockReference;

public abstract class Vertex : Entity;
