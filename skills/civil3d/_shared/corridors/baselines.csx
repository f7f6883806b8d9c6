// include: pick
Baseline FindBaseline(Corridor corridor, string name) =>
    Pick("baseline", name, corridor.Baselines, baseline => baseline.Name);
