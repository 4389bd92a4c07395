package permc

import "github.com/permc/permc/internal/diff"

// Revision is one side of a [Diff]: files, or an artifact.
// Nothing is read from the disk, so the files that rules files use must be among them.
type Revision struct {
	Settings []Settings
	// Artifact, if it is not nil, takes the place of Settings.
	Artifact []byte
	// Label, such as "main:", stands before the paths of its rules files and specs in changes and errors.
	// It tells the sides apart where both have the same paths, as two revisions of a repository do.
	Label string
}

// Direction says how access changed.
type Direction string

// The directions.
const (
	Equivalent Direction = "equivalent" // proved: every call keeps its verdict
	Narrowed   Direction = "narrowed"   // proved: no call gets a looser verdict
	Widened    Direction = "widened"    // shown: some call gets a looser verdict
	Unknown    Direction = "unknown"    // neither proved nor shown
)

// Difference is the result of a [Diff].
type Difference struct {
	Result Direction
	// Changes has the widenings first, then what is unknown, then the narrowings.
	Changes []Change
}

// Change is one way in which two policies differ.
type Change struct {
	Direction Direction
	// Profile is the first profile in which the change is seen, or empty if it concerns none in particular.
	Profile Profile
	// Call is an example, which both policies have decided. Every widening has one.
	// Its Mode is empty if the settings choose the mode.
	Call *Call
	// Old and New are the decisions on Call.
	Old, New Decision
	// Rules are the rules responsible, from either side.
	Rules []Rule
	// Detail is for people, and its wording may change. It quotes no rule.
	Detail string
}

// Diff tells whether a change of policy widens access, over all calls and all modes.
// It compares in both profiles, unless Options.Profile or an artifact picks one.
// It takes the project for trusted, whatever the options say, so that its grants count.
// docs/diff.md gives the argument for the proof, and its limits.
func Diff(options Options, before, after Revision) (*Difference, error) {
	resolved, err := options.resolve()
	if err != nil {
		return nil, err
	}
	changes, err := diff.Compare(resolved, before.internal(), after.internal())
	if err != nil {
		return nil, publicError(err)
	}
	if len(changes) == 0 {
		return &Difference{Result: Equivalent}, nil
	}
	return &Difference{Direction(changes[0].Direction), convert(changes, publicChange)}, nil
}

func (r Revision) internal() diff.Revision {
	return diff.Revision{Files: convert(r.Settings, Settings.internal), Artifact: r.Artifact, Label: r.Label}
}

func publicChange(from diff.Change) Change {
	change := Change{
		Direction: Direction(from.Direction), Profile: Profile(from.Profile),
		Rules: convert(from.Rules, publicRule), Detail: from.Detail,
	}
	if from.Call != nil {
		change.Call = new(publicCall(from.Call))
		change.Old, change.New = publicDecision(from.Old), publicDecision(from.New)
	}
	return change
}
