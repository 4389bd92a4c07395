package lint

import (
	"errors"
	"reflect"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// rule is a rule with its meaning under both profiles.
type rule struct {
	program.Rule
	layer *settings.Layer // nil for a rule from a flag or a rules file, as is value
	value *lang.Value
	// isClause says that it is the pattern of a when or an except. It then restricts if it is matched widely.
	isClause bool
	// parsed is empty for a run, effect, host or in pattern.
	parsed lang.Rule
	// fault says why the rule does not parse.
	fault       string
	content     string // as written
	guard, host reading
	// explained is set once a finding says why the rule is of no use, which makes advice on it needless.
	explained bool
	// risk is nil until isRisky has been asked.
	risk *risk
}

// reading is what a rule means under one profile.
type reading struct {
	entries []program.Entry
	// ignored says why there are no entries.
	ignored error
	// dead is nil if the shadow pass found nothing. It names other rules by their place in ranked.
	dead   *program.Finding
	ranked []*rule
}

// read parses the rule and normalises it under both profiles. Only a rule past a limit is an error.
func (r *rule) read() error {
	if r.Test() != nil {
		r.guard.entries, r.host.entries = r.Entries, r.Entries
		return nil
	}
	parsed, err := lang.ParseRule(r.Text)
	if syntax, ok := errors.AsType[*lang.Error](err); ok && syntax.Limit {
		return settings.ErrorIn(&r.Rule, syntax.Message)
	} else if err != nil {
		r.fault = err.Error()
		return nil
	}
	r.parsed, r.content = parsed, parsed.RawContent()
	owner := &program.Rule{Behavior: r.Behavior, Source: r.anchoredAs()}
	r.guard.entries, r.guard.ignored = compiler.Normalise(parsed, owner, profile.Guard)
	r.host.entries, r.host.ignored = compiler.Normalise(parsed, owner, profile.Host)
	if r.InRulesFile {
		r.host = r.guard
	}
	return nil
}

// anchoredAs returns the source that says where the rule's /x starts. In a rules file that is always the project.
func (r *rule) anchoredAs() program.Source {
	if r.InRulesFile {
		return program.ProjectSettings
	}
	return r.Source
}

// rewritten returns a rule that stands where this one does, with another text. It has yet to be read.
func (r *rule) rewritten(text string) *rule {
	return &rule{Rule: program.Rule{Text: text, Behavior: r.Behavior, Source: r.Source, InRulesFile: r.InRulesFile}}
}

func (r *rule) restricts() bool { return r.Behavior != program.Allow }

func (r *rule) isInRulesFile() bool { return r.InRulesFile }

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

// inList returns the key of a text in the rule's own list, wherever it stands there.
func (r *rule) inList(text string) program.RuleKey {
	return program.RuleKey{Text: text, File: r.File, Behavior: r.Behavior}
}

// sameAs reports whether two rules match the same, or match nothing for the same reason.
func (r *reading) sameAs(other *reading) bool {
	return reflect.DeepEqual(r.entries, other.entries) && reflect.DeepEqual(r.ignored, other.ignored)
}
