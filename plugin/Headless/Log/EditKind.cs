namespace CadBridge.Headless;

/// <summary>
/// What a record of the edit log is made of. Users' logs hold these numbers, so a kind keeps its number and its fields for good:
/// to change one, add another. <see cref="EditWriter"/> writes each, and <see cref="HeadlessModel.Replay"/> reads it.
/// </summary>
internal enum EditKind : byte
{
    Undo = 1,
    Redo = 2,
    AddObject = 3,
    SetGeometry = 4,
    TransformObject = 5,
    SetAttributes = 6,
    DeleteObject = 7,
    AddLayer = 8,
    SetLayer = 9,
    DeleteLayer = 10,
    SetCurrentLayer = 11,
    SetSettings = 12,
    SetUserText = 13,
    AddGroup = 14,
    AddMaterial = 15,
    AddStyle = 16,
    AddBlock = 17,
    RenameBlock = 20,
    RedefineBlock = 21,
    MoveMembers = 22,
    DeleteBlock = 23,
    DeleteGroup = 24,
    DeleteMaterial = 25,
    SetLayerAndMaterial = 26,
    Rescale = 30,
    AddAsset = 40,
    AddLinetype = 50,
    AddHatchPattern = 51,
    StyleLayer = 52,
}
