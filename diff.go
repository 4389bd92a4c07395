package permc

import (
	"github.com/permc/permc/internal/diff"
	"github.com/permc/permc/internal/program"
)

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
	// The widenings are in the order of their risk, and those that are side effects come last.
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

	// Cause is the edit that the change comes from. The changes of one edit have equal causes.
	Cause Cause `json:",omitzero"`
	// Risk is set for a widening: the worst thing that a call which it lets in was found to do. Call does that.
	// It is the name of an effect, "writes-outside", "exposes", "unclassified" or "reads"; later releases may add
	// others. docs/diff.md gives their order.
	Risk string `json:",omitempty"`
	// Effects are those of all the calls that were found to be let in. There may be others.
	Effects Effects `json:",omitempty"`
	// SideEffect marks a widening that the edit does not spell out, such as that of leaving auto mode.
	// Detail says how it comes about.
	SideEffect bool `json:",omitempty"`
	// Undo takes back the cause of a widening or of an unknown change, if that is the edit of one rule.
	// Like Diagnostic.Edits, it is given for the first 1,000, and never holds a credential.
	Undo []TextEdit `json:",omitempty"`
}

// Cause is an edit of a policy, such as a rule that is added or a hook that changes.
type Cause struct {
	// Text is for people, and its wording may change. Credentials are masked in it.
	Text string
	// File and Line say where to look in the new revision. They are empty and 0 where that cannot be told.
	File string
	Line int
}

// DiffScope says which sessions a comparison is about. The zero value means all of them.
type DiffScope struct {
	// Modes, if there are any, are those that sessions may ask for. A session that asks for none is always compared.
	Modes []Mode
	// Managed are files that lie over both revisions, as PolicySettings whatever their Source.
	// They cannot go with an artifact.
	Managed []Settings
}

func (s DiffScope) internal() (diff.Scope, error) {
	scope := diff.Scope{Managed: convert(s.Managed, Settings.internal)}
	for i := range scope.Managed {
		scope.Managed[i].Source = program.PolicySettings
	}
	for _, name := range s.Modes {
		mode := program.ParseMode(string(name))
		if mode == 0 {
			return scope, program.UnknownMode(string(name))
		}
		scope.Modes |= mode
	}
	return scope, nil
}

// Diff tells whether a change of policy widens access, over all calls and all modes.
// It compares in both profiles, unless Options.Profile or an artifact picks one.
// It takes the project for trusted, whatever the options say, so that its grants count.
// docs/diff.md outlines the proof, and its limits.
func Diff(options Options, before, after Revision) (*Difference, error) {
	return DiffWithin(options, DiffScope{}, before, after)
}

// DiffWithin is [Diff] for some modes only, or under managed settings.
func DiffWithin(options Options, scope DiffScope, before, after Revision) (*Difference, error) {
	within, err := scope.internal()
	if err != nil {
		return nil, err
	}
	resolved, err := options.resolve()
	if err != nil {
		return nil, err
	}
	changes, err := diff.Compare(resolved, within, before.internal(), after.internal())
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
		Cause: Cause(from.Cause), Risk: string(from.Risk), Effects: Effects(from.Effects), SideEffect: from.SideEffect,
		Undo: convert(from.Undo, publicTextEdit),
	}
	if from.Call != nil {
		change.Call = new(publicCall(from.Call))
		change.Old, change.New = publicDecision(from.Old), publicDecision(from.New)
	}
	return change
}
