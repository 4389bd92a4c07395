package profile

// Settings holds the traits of reading settings files.
type Settings struct {
	// DropsBadFiles ignores a whole file, its deny rules too, if it is not strict JSON or a
	// known key has a bad value. A managed file loses only the key, or is an error if its
	// JSON is bad. Otherwise a file loads or is an error.
	DropsBadFiles bool
	// DistrustsLocalFile withholds an untrusted project's local file like its shared one.
	DistrustsLocalFile bool
	// DistrustsModes also withholds such a project's acceptEdits mode and sandbox settings.
	DistrustsModes bool
	// KeepsOverriddenRestrictions keeps the deny and ask rules, bans and locks of managed files
	// that a server's settings override. The copy of those may be stale, and the user can write it.
	KeepsOverriddenRestrictions bool
	// ReadsRulesFiles loads permc's own rules files and users' specs.
	ReadsRulesFiles bool
}

var guardSettings = Settings{
	DistrustsLocalFile: true, DistrustsModes: true, KeepsOverriddenRestrictions: true, ReadsRulesFiles: true,
}

var hostSettings = Settings{DropsBadFiles: true}

// Shape is what the host's schema demands of a value.
type Shape uint8

// The shapes.
const (
	Anything Shape = iota
	Text
	Boolean
	Positive // a whole number above zero
	Texts
	Object
	Hooks       // an object's known events must be arrays; anything else is ignored
	CommandLine // an object with a type and a command
)

// HostShape returns what the host demands of a top-level key that is not about permissions.
func HostShape(key string) Shape {
	switch key {
	case "model", "apiKeyHelper", "outputStyle", "language", "agent", "awsAuthRefresh", "awsCredentialExport",
		"otelHeadersHelper", "plansDirectory", "minimumVersion":
		return Text
	case "includeCoAuthoredBy", "enableAllProjectMcpServers", "disableAllHooks", "alwaysThinkingEnabled",
		"spinnerTipsEnabled", "respectGitignore", "skipDangerousModePermissionPrompt", "skipWebFetchPreflight",
		"autoMemoryEnabled", "includeGitInstructions", "fastMode", "prefersReducedMotion":
		return Boolean
	case "cleanupPeriodDays":
		return Positive
	case "enabledMcpjsonServers", "disabledMcpjsonServers", "companyAnnouncements", "availableModels",
		"claudeMdExcludes":
		return Texts
	case "env", "enabledPlugins", "attribution", "worktree", "pluginConfigs":
		return Object
	case "hooks":
		return Hooks
	case "statusLine", "fileSuggestion":
		return CommandLine
	}
	return Anything
}

// HostHookEvents are the events whose value the host insists is an array.
var HostHookEvents = []string{"PreToolUse", "PermissionRequest"}
