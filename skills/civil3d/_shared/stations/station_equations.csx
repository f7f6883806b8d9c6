// Each equation's raw station, the station shown ahead of it, and whether stations count up from there.
List<(double raw, double ahead, bool increases)> EquationsOf(Alignment alignment) => alignment.StationEquations
    .Select(equation => (equation.RawStationBack, equation.StationAhead, equation.EquationType == StationEquationType.Increasing))
    .Order().ToList();
