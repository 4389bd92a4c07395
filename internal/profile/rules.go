package profile

// Rules holds the traits of reading rule strings.
type Rules struct {
	// MatchWords compares shell rules and commands as words, so that quoting and spacing do
	// not matter, and lets a deny or ask rule with an operator match anywhere in a line.
	MatchWords bool
	// MatchMeaning lets a deny or ask rule of literal words match a command that its program reads alike.
	MatchMeaning bool
	// EscapesReadTwice reads `\\` and then, in what is left of a wildcard rule, `\\` and `\*`.
	// A rule without a plain star keeps the backslash of `\*`.
	EscapesReadTwice bool
	// EmptyMeansWhole reads `Tool()` as `Tool`, and `mcp__x(*)` as `mcp__x`.
	EmptyMeansWhole bool
	// BareNamesCoverFamily lets bare Edit stand for every editing tool, and a bare Read
	// deny or ask for every read.
	BareNamesCoverFamily bool
	// NameWildcards gives a star its meaning in Agent and Skill rules.
	NameWildcards bool
	// NamesCanAsk honours `Agent(x)` and `Skill(x)` as ask rules.
	NamesCanAsk bool
	// AllowPathsIgnoreCase folds case for allow rules even where the file system does not.
	AllowPathsIgnoreCase bool
	// StrictDirectories keeps the allow rule `a/*/**` from covering the file a/f.
	StrictDirectories bool
	// BrokenPatternsGuard makes a deny or ask pattern that is no valid glob match its own text.
	BrokenPatternsGuard bool
	// NamedClasses understands `[[:digit:]]` and its kin in paths.
	NamedClasses bool
	// SuspendsByName makes auto mode go by the host's list of programs, and not by their specs.
	SuspendsByName bool
	// KeptInAuto are the programs whose allow rules auto mode never suspends for letting any code run.
	KeptInAuto []string
}

var guardRules = Rules{
	MatchWords: true, MatchMeaning: true, EmptyMeansWhole: true, BareNamesCoverFamily: true, NameWildcards: true,
	NamesCanAsk: true, StrictDirectories: true, BrokenPatternsGuard: true, NamedClasses: true,
}

var hostRules = Rules{
	EscapesReadTwice: true, AllowPathsIgnoreCase: true, SuspendsByName: true, KeptInAuto: []string{"uv"},
}
