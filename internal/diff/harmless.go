package diff

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// isHarmless reports whether a top-level key only changes how the host looks, whom it notifies, or which model
// answers and how hard it thinks. Keys and values are from Claude Code's settings reference.
//
// The value counts, since the host drops a whole file, deny rules too, for one value that it rejects. Text that
// reaches the model, such as "language" or an attribution line, is a prompt, and so is not harmless.
func isHarmless(name string, value *lang.Value) bool {
	switch name {
	case "agentPushNotifEnabled", "alwaysThinkingEnabled", "autoCompactEnabled", "autoScrollEnabled",
		"awaySummaryEnabled", "axScreenReader", "emojiCompletionEnabled", "fastMode", "fastModePerSessionOptIn",
		"includeCoAuthoredBy", "inputNeededNotifEnabled", "prefersReducedMotion", "promptSuggestionEnabled",
		"showThinkingSummaries", "showTurnDuration", "spinnerTipsEnabled", "syntaxHighlightingDisabled",
		"terminalProgressBarEnabled", "terminalTitleFromRename", "verbose", "wheelScrollAccelerationEnabled":
		return value.Kind == lang.Bool
	case "$schema":
		return isOneOf(value, "https://json.schemastore.org/claude-code-settings.json")
	case "attribution":
		return hasOnly(value, hidesAttribution)
	case "companyAnnouncements":
		return settings.Fits(value, profile.Texts)
	case "editorMode":
		return isOneOf(value, "normal", "vim")
	case "effortLevel":
		return isOneOf(value, "low", "medium", "high", "xhigh")
	case "model":
		return isModelName(value)
	case "preferredNotifChannel":
		return isOneOf(value,
			"auto", "terminal_bell", "iterm2", "iterm2_with_bell", "kitty", "ghostty", "notifications_disabled")
	case "spinnerTipsOverride":
		return hasOnly(value, isSpinnerTips)
	case "spinnerVerbs":
		return hasOnly(value, isSpinnerVerbs) && len(valuesByKey(value)) == 2
	case "theme":
		return isOneOf(value,
			"auto", "dark", "light", "dark-daltonized", "light-daltonized", "dark-ansi", "light-ansi")
	case "timeFormat", "timeZone":
		return value.Kind == lang.String
	case "tui":
		return isOneOf(value, "default", "fullscreen")
	case "viewMode":
		return isOneOf(value, "default", "verbose", "focus")
	}
	return false
}

func hidesAttribution(name string, value *lang.Value) bool {
	if name == "sessionUrl" {
		return value.Kind == lang.Bool
	}
	return (name == "commit" || name == "pr") && isOneOf(value, "")
}

func isSpinnerTips(name string, value *lang.Value) bool {
	return name == "tips" && settings.Fits(value, profile.Texts) || name == "excludeDefault" && value.Kind == lang.Bool
}

func isSpinnerVerbs(name string, value *lang.Value) bool {
	return name == "verbs" && settings.Fits(value, profile.Texts) ||
		name == "mode" && isOneOf(value, "append", "replace")
}

// isModelName accepts an alias or a model's ID. A provider's resource name, with its slashes, picks a server.
func isModelName(value *lang.Value) bool {
	const nameBytes = "abcdefghijklmnopqrstuvwxyz0123456789-.[]"
	return value.Kind == lang.String && strings.Trim(value.Text, nameBytes) == ""
}

func isOneOf(value *lang.Value, texts ...string) bool {
	return value.Kind == lang.String && slices.Contains(texts, value.Text)
}

// hasOnly reports whether a value is an object whose members all pass a test.
func hasOnly(value *lang.Value, accepts func(name string, value *lang.Value) bool) bool {
	isOther := func(member lang.Member) bool { return !accepts(member.Key, member.Value) }
	return value.Kind == lang.Object && !slices.ContainsFunc(value.Members, isOther)
}
