// include: require
void SetStartStation(Alignment alignment, double station)
{
    if (Math.Abs(alignment.StartingStation - station) < 1e-9) return;
    alignment.ReferencePointStation += station - alignment.StartingStation;
    Require(Math.Abs(alignment.StartingStation - station) < 1e-6,
        $"The alignment starts at {alignment.StartingStation}, not {station}.");
}
