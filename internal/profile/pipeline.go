package profile

// Pipeline holds the traits of the program that the compiler emits.
type Pipeline struct {
	// ReadDenyStopsAllWrites extends Read deny rules from Edit and Write to notebooks and the shell.
	ReadDenyStopsAllWrites bool
	// ReadAskReachesShell applies Read ask rules to the files that a command reads.
	ReadAskReachesShell bool
	// DoubtForcesAsk makes a forced ask of a call that could hide a deny or ask rule.
	DoubtForcesAsk bool
	// BypassSkipsSafety lets bypassPermissions approve protected writes and network paths.
	BypassSkipsSafety bool
	// LineBeatsAsk lets an exact allow of a whole line beat an ask rule on one of its commands.
	LineBeatsAsk bool
	// SandboxBeatsBareAsk lets the sandbox's auto-allow beat an ask rule on the whole tool.
	SandboxBeatsBareAsk bool
}

var guardPipeline = Pipeline{ReadDenyStopsAllWrites: true, ReadAskReachesShell: true, DoubtForcesAsk: true}

var hostPipeline = Pipeline{BypassSkipsSafety: true, LineBeatsAsk: true, SandboxBeatsBareAsk: true}
