// The register files that GlobalISel assigns values to.

// It also covers the sub-classes of those listed, and the classes of their sub-registers.
class RegisterBank<string label, list<RegisterClass> classes> {
  string Name = label;
  list<RegisterClass> RegisterClasses = classes;
}
