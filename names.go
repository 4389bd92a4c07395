package permc

import "github.com/permc/permc/internal/program"

// Verdict is an answer to a call, and also what a rule says about the calls it matches.
type Verdict string

// The verdicts.
const (
	Allow Verdict = "allow"
	Ask   Verdict = "ask"
	Deny  Verdict = "deny"
)

var verdicts = [program.Behaviors]Verdict{program.Deny: Deny, program.Ask: Ask, program.Allow: Allow}

// Mode is a permission mode. "manual" is accepted for ModeDefault.
type Mode string

// The modes.
const (
	ModeDefault     Mode = "default"
	ModeAcceptEdits Mode = "acceptEdits"
	ModePlan        Mode = "plan"
	ModeDontAsk     Mode = "dontAsk"
	ModeBypass      Mode = "bypassPermissions"
	ModeAuto        Mode = "auto"
	// ModeBubble passes a session's asks to its parent. Settings files cannot choose it.
	ModeBubble Mode = "bubble"
)

// Source is where a rule comes from. The rules of all sources are pooled: the order below
// only picks which of several matching rules is reported.
type Source string

// The sources.
const (
	PolicySettings  Source = "policySettings" // managed settings
	FlagSettings    Source = "flagSettings"   // --settings
	CLIArg          Source = "cliArg"         // --allowed-tools and --disallowed-tools
	LocalSettings   Source = "localSettings"
	ProjectSettings Source = "projectSettings"
	UserSettings    Source = "userSettings"
	CommandSource   Source = "command" // a skill's or slash command's allowed-tools
	SessionSource   Source = "session" // approvals held in memory
)

// Profile says whose judgement a policy gives.
type Profile string

// The profiles.
const (
	// Guard is stricter than Claude Code where that lets a denied call through,
	// and prompts less where safety is proved. It is the default.
	Guard Profile = "guard"
	// ClaudeCode predicts what Claude Code 2.1.358 decides, quirks included.
	ClaudeCode Profile = "claude-code"
)

// Rule is a rule of a policy, and where it is written.
type Rule struct {
	// Text is the rule as written, such as "Bash(git push *)" or "run git push --force".
	Text     string
	Behavior Verdict
	Source   Source
	// File is empty, and Line and Column are 0, for a rule that is in no file.
	// For a rule of a pack it is "pack:" and the name.
	File         string
	Line, Column int
	// Clauses are the when and except lines of a rule in a rules file, with a newline between each two.
	Clauses string `json:",omitempty"`
	// Message is what its because lines say.
	Message string `json:",omitempty"`
}

// set fills the rule in place, since deciding does so on every call. Nil leaves it empty.
func (r *Rule) set(rule *program.Rule) {
	if rule != nil {
		r.Text, r.Behavior, r.Source = rule.Text, verdicts[rule.Behavior], Source(rule.Source)
		r.File, r.Line, r.Column = rule.File, rule.Line, rule.Column
		r.Clauses, r.Message = rule.ClauseText, rule.Message
	}
}

func publicRule(rule program.Rule) (public Rule) {
	public.set(&rule)
	return public
}
