// include: objects
// include: paging
// Only a junction has a rim and a sump, and a file may not give them.
double? RimOf(Structure structure) => structure.PartType == PartType.StructJunction ? Try(() => structure.RimElevation) as double? : null;

double? SumpOf(Structure structure) => structure.PartType == PartType.StructJunction ? Try(() => structure.SumpElevation) as double? : null;

void RequireBelowRim(Structure structure, double? rim, double invert) => Require(!(invert >= rim),
    $"An invert of {invert:0.###} is not below the rim of \"{structure.Name}\", {rim:0.###}. Give both as elevations, not depths.");

void RequireRimKept(Structure structure, double rim) => Require(Math.Abs(structure.RimElevation - rim) < 0.001,
    $"Civil 3D moved the rim to {structure.RimElevation:0.###}, as it does when the structure is too shallow for its type.");

void SetSumpDepth(Structure structure, double depth)
{
    structure.ControlSumpBy = StructureControlSumpType.ByDepth;
    structure.SumpDepth = depth;
}

// Call before a pipe's end goes to this invert. A sump that is held by elevation would stay above it, so it goes down by as much.
void KeepSumpBelow(Structure structure, double invert)
{
    if (!(SumpOf(structure) > invert + 1e-6) || structure.ControlSumpBy == StructureControlSumpType.ByDepth) return;
    var depth = Try(() => structure.SumpDepth) is double known and > 0 ? known : 0;
    Open<Structure>(structure.ObjectId, OpenMode.ForWrite).SumpElevation = invert - depth;
}
