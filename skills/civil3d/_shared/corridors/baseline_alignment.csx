// include: objects
// Null for a baseline on a feature line, which has no station equations.
Alignment AlignmentOf(Baseline baseline) => baseline.IsFeatureLineBased() ? null : Open<Alignment>(baseline.AlignmentId);
