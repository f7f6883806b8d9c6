// include: station_range
// include: stations
// The part of an alignment between two station parameters, either of which may be left out.
(double from, double to) GivenRange(Alignment alignment, object from, object to) =>
    StationRange(RawStation(alignment, from), RawStation(alignment, to), alignment.StartingStation, alignment.EndingStation);
