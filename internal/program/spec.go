package program

// Spec is a user's description of a program, in the format of docs/specs.md.
type Spec struct {
	Source Source
	// File is where the Text was read from.
	File, Text string
}
