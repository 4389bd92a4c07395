package shell

// Scans reports whether the scanner reads a line.
func Scans(line string) bool { return (&walker{}).scan(line) }
