// The signed angle from one direction to another, in radians between -π and π.
double Turn(double from, double to) => Math.IEEERemainder(to - from, 2 * Math.PI);
