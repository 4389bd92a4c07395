// Package lint finds the faults in settings files, as Claude Code and guard read them,
// and edits the files to mend them. Each check is a value in Checks.
package lint

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
	"github.com/permc/permc/stdlib"
)

// Severity is how much a finding matters.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Finding is one fault. Its texts have their secrets masked.
type Finding struct {
	Check     string
	Severity  Severity
	Pos       lang.Position
	EndColumn int
	Rule      string
	Message   string
	Related   []program.Rule
	Fix       string

	// Edit is nil if a person has to mend the fault.
	Edit *Edit
	rule *rule
}

// Dead is a rule that never decides under a profile, or of which that is not known.
type Dead struct {
	Rule program.Rule
	// Check is the name of the check that reports it.
	Check string
	By    []program.Rule
	// Obstacles are the rules that a negation, or an allow rule on a path, is meant as an exception to.
	Obstacles []Obstacle
}

// Obstacle is a [program.Obstacle] with its rule.
type Obstacle struct {
	Rule *program.Rule
	Kind program.ObstacleKind
}

// Engine is a compiled policy.
type Engine struct {
	Dead []Dead
	// Runs returns what the rules say of a Bash command: Allow if none stops it.
	Runs func(command string) program.Behavior
}

// Config is what the checks need besides the files.
type Config struct {
	// Input holds the files, and the rules from flags. Its profile is not used.
	Input compiler.Input
	// Load compiles a policy, with its analysis.
	Load func(*compiler.Input) (*Engine, error)
	// Tools are the names of the embedder's tools.
	Tools []string
	// ProjectHas and ConfigHas report whether those directories hold an entry.
	ProjectHas, ConfigHas func(name string) bool
	// PackageJSON returns the project's package.json, or nil.
	PackageJSON func() []byte
	Disabled    []string
}

// rule is a rule with its meaning under both profiles.
type rule struct {
	program.Rule
	layer  *settings.Layer // nil for a rule from a flag, as is value
	value  *lang.Value
	parsed lang.Rule
	// fault says why the rule does not parse.
	fault       string
	content     string // as written
	guard, host compiler.Form
	// explained is set once a finding says why the rule is of no use, which makes advice on it idle.
	explained bool
}

func (r *rule) restricts() bool { return r.Behavior != program.Allow }

func (r *rule) isManaged() bool { return r.Source == program.PolicySettings }

// after reports whether a rule stands later than another of its file.
func (r *rule) after(other *rule) bool {
	return r.Line > other.Line || r.Line == other.Line && r.Column > other.Column
}

// gravity is the severity of a rule that does not do its job: a guard that is missing is an error.
func (r *rule) gravity() Severity {
	if r.restricts() {
		return Error
	}
	return Warning
}

// with returns the rule's text with other content.
func (r *rule) with(content string) string { return r.parsed.Tool + "(" + content + ")" }

// place identifies a rule.
type place struct {
	file         string
	line, column int
	behavior     program.Behavior
	text         string
}

func placeOf(r *program.Rule) place { return place{r.File, r.Line, r.Column, r.Behavior, r.Text} }

// pass is one run of the checks.
type pass struct {
	*Config
	layers []*settings.Layer
	rules  []*rule
	// written holds the last rule of each file, behavior and text.
	written     map[place]*rule
	guard, host *Engine
	// managedOnly says that only managed files' rules count.
	managedOnly bool
	scripts     func() []string
	byPlace     func() map[place]*rule
	dead        func() map[*rule]*verdicts
	lower       fact.Lowerer

	check    *Check
	findings []Finding
}

// Run runs the checks. The findings are in the order of files and positions.
func Run(config *Config) ([]Finding, error) {
	findings, _, err := run(config)
	return findings, err
}

// run also reports whether the analysis was cut short, which a disabled check would hide.
func run(config *Config) (findings []Finding, cutShort bool, err error) {
	p, err := newPass(config)
	if err != nil {
		return nil, false, err
	}
	for i := range Checks {
		p.check = &Checks[i]
		p.check.run(p)
	}
	order := map[string]int{}
	for i, l := range p.layers {
		order[l.Path] = i + 1
	}
	findings = slices.DeleteFunc(p.findings, func(f Finding) bool { return slices.Contains(config.Disabled, f.Check) })
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(order[a.Pos.File]-order[b.Pos.File], a.Pos.Offset-b.Pos.Offset)
	})
	return findings, slices.ContainsFunc(p.rules, p.cutShort), nil
}

func newPass(config *Config) (*pass, error) {
	p := &pass{Config: config, written: map[place]*rule{}, lower: stdlib.TextOnly(profile.Guard)}
	p.byPlace = sync.OnceValue(p.indexByPlace)
	p.scripts, p.dead = sync.OnceValue(p.readScripts), sync.OnceValue(p.compareProfiles)
	input := config.Input
	input.Files, input.Rules = nil, slices.Clone(input.Rules)
	input.Trusted, input.SkipAnalysis = true, false
	for _, given := range input.Rules {
		p.rules = append(p.rules, &rule{Rule: given})
	}
	for _, l := range settings.DecodeAll(config.Input.Files) {
		if len(l.Problems) > 0 && l.Problems[0].Fault == settings.OverLimit {
			return nil, &compiler.Diagnostic{Pos: l.Problems[0].Pos, Message: l.Problems[0].Message}
		}
		p.addLayer(l, &input)
	}
	for _, r := range p.rules {
		if err := r.read(); err != nil {
			return nil, err
		}
		p.written[place{file: r.File, behavior: r.Behavior, text: r.Text}] = r
	}
	var err error
	input.Profile = profile.Guard
	if p.guard, err = config.Load(&input); err != nil {
		return nil, err
	}
	input.Profile = profile.Host
	p.host, err = config.Load(&input)
	return p, err
}

// addLayer adds a file to the pass and to the compiler's input. A file that does not load
// gives only its rules, so that they are judged as they will be once it is mended.
func (p *pass) addLayer(l *settings.Layer, input *compiler.Input) {
	p.layers = append(p.layers, l)
	p.managedOnly = p.managedOnly || l.ManagedRulesOnly && l.Source == program.PolicySettings && !l.Overridden
	loads := isSound(l)
	if loads {
		input.Files = append(input.Files, l.File)
	}
	for _, item := range l.Rules {
		r := &rule{layer: l, value: item.Value, Rule: program.Rule{
			Text: item.Value.Text, Behavior: item.Behavior, Source: l.Source,
			File: l.Path, Line: item.Value.Pos.Line, Column: item.Value.Pos.Column,
		}}
		p.rules = append(p.rules, r)
		if !loads {
			input.Rules = append(input.Rules, r.Rule)
		}
	}
}

// isSound reports whether a file loads whole in both profiles.
func isSound(l *settings.Layer) bool {
	return !slices.ContainsFunc(l.Problems, func(problem settings.Problem) bool { return problem.Fault != settings.NotARule })
}

func (r *rule) read() error {
	parsed, err := lang.ParseRule(r.Text)
	if syntax, ok := errors.AsType[*lang.Error](err); ok && syntax.Limit {
		return &compiler.Diagnostic{Pos: lang.Position{File: r.File, Line: r.Line, Column: r.Column}, Message: syntax.Message}
	} else if err != nil {
		r.fault = err.Error()
		return nil
	}
	r.parsed, r.content = parsed, parsed.RawContent()
	r.guard = compiler.Normalise(parsed, r.Behavior, r.Source, &profile.Guard.Rules)
	r.host = compiler.Normalise(parsed, r.Behavior, r.Source, &profile.Host.Rules)
	return nil
}

// report adds a finding of the running check. The pointer is good until the next report.
func (p *pass) report(pos lang.Position, message, fix string) *Finding {
	p.findings = append(p.findings, Finding{
		Check: p.check.Name, Severity: p.check.Severity, Pos: pos, EndColumn: pos.Column + 1,
		Message: masked(message), Fix: masked(fix),
	})
	return &p.findings[len(p.findings)-1]
}

func (p *pass) reportRule(r *rule, message, fix string) *Finding {
	f := p.report(lang.Position{}, message, fix)
	f.rule, f.Rule, f.EndColumn = r, masked(r.Text), 0
	if r.value != nil {
		f.Pos, f.EndColumn = r.value.Pos, r.Column+utf8.RuneCount(r.layer.Data[r.value.Pos.Offset:r.value.End])
	}
	return f
}

// reportUseless reports a rule that does not do its job.
func (p *pass) reportUseless(r *rule, message, fix string) *Finding {
	r.explained = true
	f := p.reportRule(r, message, fix)
	f.Severity = r.gravity()
	return f
}

func masked(text string) string {
	text, _ = display.Mask(text)
	return text
}
