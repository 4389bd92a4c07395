package profile

// Tools holds the traits of the file, web and agent tools.
type Tools struct {
	// BackslashShares takes `\\host\share` for a network path on every system.
	BackslashShares bool
	// WindowsNamesEverywhere distrusts names that Windows would read another way, such as
	// `a.` and `PROGRA~1`, on every system.
	WindowsNamesEverywhere bool
	// DistrustsExpansions keeps rules and directories from approving a file tool's path that
	// something might expand: `~user`, `$X`, `%X%`, `=x`, or a glob in a write.
	DistrustsExpansions bool
	// BothReadings also checks where the kernel takes `link/..` for the file tools.
	BothReadings bool
	// PlanStopsShellWrites makes a command's writes ask in plan mode, like Write.
	PlanStopsShellWrites bool
	// FreesAgentNotes exempts the plans and memories in the config directory from protection.
	FreesAgentNotes bool
	// OnlyWebSchemes takes a URL that is not http or https for uncertain.
	OnlyWebSchemes bool
	// GuardsWorktrees starts the project's deny and ask rules in each worktree below
	// .claude/worktrees, not only in the one that a call runs in.
	GuardsWorktrees bool
	// SentFilesNeedApproval judges a file that is sent to the user as a Read of it. Otherwise
	// only deny and ask rules and safety checks see it.
	SentFilesNeedApproval bool
	// ProtectsPolicies protects permc's own files, of which the host knows nothing.
	ProtectsPolicies bool
}

var guardTools = Tools{
	BackslashShares: true, DistrustsExpansions: true, BothReadings: true, PlanStopsShellWrites: true,
	OnlyWebSchemes: true, FreesAgentNotes: true, SentFilesNeedApproval: true, GuardsWorktrees: true,
	ProtectsPolicies: true,
}

var hostTools = Tools{WindowsNamesEverywhere: true}
