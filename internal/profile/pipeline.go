package profile

// Pipeline holds the traits of the program that the compiler emits.
type Pipeline struct {
	// ReadDenyStopsAllWrites extends Read deny rules from Edit and Write to notebooks and the shell.
	ReadDenyStopsAllWrites bool
	// ReadAskReachesShell applies Read ask rules to the files that a command reads.
	ReadAskReachesShell bool
	// EditAllowReachesShellReads lets an Edit allow rule approve a command's reads, as it does a file tool's.
	EditAllowReachesShellReads bool
	// UncertaintyForcesAsk makes a forced ask of a call that could hide a deny or ask rule.
	UncertaintyForcesAsk bool
	// BypassSkipsSafety lets bypassPermissions approve protected writes and network paths.
	BypassSkipsSafety bool
	// LineBeatsAsk lets an exact allow of a whole line beat an ask rule on one of its commands.
	LineBeatsAsk bool
	// SandboxBeatsBareAsk lets the sandbox's auto-allow beat an ask rule on the whole tool.
	SandboxBeatsBareAsk bool
	// SandboxSkipsSafety lets the sandbox's auto-allow approve protected writes and network paths.
	SandboxSkipsSafety bool
	// AutoReadsOutside lets file tools read outside the working directories in auto mode, unreviewed.
	AutoReadsOutside bool
	// AutoDeniesCritical denies a critical removal in auto mode, where other modes ask.
	AutoDeniesCritical bool
}

var guardPipeline = Pipeline{
	ReadDenyStopsAllWrites: true, ReadAskReachesShell: true, EditAllowReachesShellReads: true, UncertaintyForcesAsk: true,
}

var hostPipeline = Pipeline{
	BypassSkipsSafety: true, LineBeatsAsk: true, SandboxBeatsBareAsk: true, SandboxSkipsSafety: true,
	AutoReadsOutside: true, AutoDeniesCritical: true,
}
