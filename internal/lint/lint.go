// Package lint finds the faults in settings and rules files, and edits the files to fix them.
//
// It speaks for both profiles at once: a pass reads each rule as guard and as Claude Code would, and
// compiles the files under both, so that a message can say where a rule fails. Each check is a value
// in Checks. A finding may carry an Edit, and Fix applies those in rounds until none is left.
package lint

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/engine"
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

	// Edit is nil if a person has to fix the fault.
	Edit *Edit
	// TextEdits are what Edit comes to, if it is made alone.
	TextEdits []settings.TextEdit
	rule      *rule
}

// Config says what to check.
type Config struct {
	// Options give the rules from flags, the embedder's tools and the directories. Their profile is not used.
	engine.Options
	// Files are checked together. Without any, they are found in the options' places.
	Files []settings.File
	// Disabled names the checks whose findings are left out.
	Disabled []string
}

// complete finds the files if none are given, and keeps one of each name, since a rule is known by its place.
func (c *Config) complete() (err error) {
	given := c.Files
	if err := settings.CheckSources(given); err != nil {
		return err
	}
	if len(given) == 0 {
		given, err = settings.Find(c.Places)
	} else {
		c.Input.Profile = profile.Guard // the one that reads rules files
		given, err = c.WithUsed(given)
	}
	c.Files = nil
	for _, file := range given {
		at := slices.IndexFunc(c.Files, func(other settings.File) bool { return other.Path == file.Path })
		if at < 0 {
			c.Files = append(c.Files, file)
		} else if !bytes.Equal(c.Files[at].Data, file.Data) {
			return fmt.Errorf("two settings files are named %s", file.Path)
		}
	}
	return err
}

// pass is one run of the checks.
type pass struct {
	*Config
	layers []*settings.Layer
	// rules are those to check, and clauses the patterns under them.
	rules, clauses []*rule
	// linked are all the rules of rules files, with those of packs, and once for each use.
	linked []*rule
	// faults are those of rules files and specs, and idleExcepts what the compiler warns of in them.
	faults, idleExcepts []settings.Error
	// runners remembers which commands may run another.
	runners map[string]bool
	// written holds the last rule of each file, behavior and text.
	written map[program.RuleKey]*rule
	// host decides calls as Claude Code would, and guard as permc does.
	host, guard *engine.Engine
	// tools are the names of the embedder's tools.
	tools []string
	// managedOnly says that only managed files' rules count.
	managedOnly bool
	scripts     func() []string
	byKey       func() map[program.RuleKey]*rule
	soundCovers func() map[*rule][]*rule
	lower       fact.Lowerer

	check    *Check
	findings []Finding
}

// Run runs the checks. The findings are in the order of files and positions.
func Run(config Config) ([]Finding, error) {
	if err := config.complete(); err != nil {
		return nil, err
	}
	findings, _, err := run(&config)
	addTextEdits(config.Files, findings)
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
	for i, file := range config.Files {
		order[file.Path] = i + 1
	}
	findings = slices.DeleteFunc(p.findings, func(f Finding) bool { return slices.Contains(config.Disabled, f.Check) })
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(order[a.Pos.File]-order[b.Pos.File], a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column)
	})
	return findings, slices.ContainsFunc(p.rules, (*rule).cutShort), nil
}

func newPass(config *Config) (*pass, error) {
	p := &pass{Config: config, written: map[program.RuleKey]*rule{}, lower: stdlib.TextOnly(profile.Guard)}
	p.scripts, p.byKey = sync.OnceValue(p.readScripts), sync.OnceValue(p.indexByKey)
	p.soundCovers = sync.OnceValue(p.findSoundCovers)
	p.runners = map[string]bool{}
	for _, tool := range config.Tools {
		p.tools = append(p.tools, tool.Name)
	}
	input := config.Input
	input.Rules = slices.Clone(input.Rules)
	input.Trusted, input.SkipAnalysis = true, false
	for _, given := range input.Rules {
		p.rules = append(p.rules, &rule{Rule: given})
	}
	for _, l := range settings.DecodeAll(config.Files) {
		if len(l.Problems) > 0 && l.Problems[0].Fault == settings.OverLimit {
			return nil, settings.ErrorAt(l.Problems[0].Pos, l.Problems[0].Message)
		}
		p.addLayer(l, &input)
	}
	if err := p.addRulesFiles(&input); err != nil {
		return nil, err
	}
	for _, r := range slices.Concat(p.rules, p.clauses) {
		if err := r.read(); err != nil {
			return nil, err
		}
		if !r.isClause && len(r.Clauses) == 0 {
			p.written[r.inList(r.Text)] = r
		}
	}
	input.Profile = profile.Guard
	output, err := p.analyse(input, func(r *rule) *reading { return &r.guard })
	if err != nil {
		return nil, err
	}
	p.guard, err = engine.Bind(config.Options, config.Files, output)
	if err != nil {
		return nil, err
	}
	input.Profile = profile.Host
	output, err = p.analyse(input, func(r *rule) *reading { return &r.host })
	if err != nil {
		return nil, err
	}
	for _, r := range p.linked {
		r.host = r.guard // so that no check speaks of Claude Code, which ignores rules files
	}
	p.host, err = engine.Bind(config.Options, config.Files, output)
	return p, err
}

// addLayer adds a file to the pass and to the compiler's input. A file that does not load
// gives only its rules, so that they are judged as they will be once it is fixed.
func (p *pass) addLayer(l *settings.Layer, input *compiler.Input) {
	p.layers = append(p.layers, l)
	p.managedOnly = p.managedOnly || l.ManagedRulesOnly && l.Source == program.PolicySettings && !l.Overridden
	if isSound(l) {
		input.Files = append(input.Files, l.File)
	} else {
		input.Rules = append(input.Rules, l.Rules...)
	}
	for i, written := range l.Rules {
		p.rules = append(p.rules, &rule{Rule: written, layer: l, value: l.RuleValues[i]})
	}
}

// isSound reports whether a file loads whole in both profiles.
func isSound(l *settings.Layer) bool {
	return !slices.ContainsFunc(l.Problems, func(p settings.Problem) bool { return p.Fault != settings.NotARule })
}

// exists reports whether a directory has an entry.
func (p *pass) exists(dir, name string) bool {
	_, err := p.host.World.FS.Lstat(filepath.Join(dir, name))
	return err == nil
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
		f.Pos = r.value.Pos
		f.EndColumn = r.Column + utf8.RuneCount(r.layer.Data[r.value.Pos.Offset:r.value.End])
	} else if r.InRulesFile {
		f.Pos = lang.Position{File: r.File, Line: r.Line, Column: r.Column}
		f.EndColumn = r.Column + utf8.RuneCountInString(r.Text)
	}
	return f
}

// reportUseless reports a rule that does not do its job. Later checks leave that rule alone.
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
