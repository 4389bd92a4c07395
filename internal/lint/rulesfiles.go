package lint

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// addRulesFiles adds the rules files and the specs to the pass and to the compiler's input. If one has a fault it adds
// none, since the rest would be judged without what that one says.
func (p *pass) addRulesFiles(input *compiler.Input) error {
	files := slices.DeleteFunc(slices.Clone(p.Files), func(file settings.File) bool { return file.IsJSON() })
	if len(files) == 0 {
		return nil
	}
	alone := compiler.Input{Profile: profile.Guard, Files: files, Trusted: true, SkipAnalysis: true}
	output, err := compiler.Compile(&alone)
	if err == nil {
		input.Files = append(input.Files, files...)
		p.idleExcepts = slices.DeleteFunc(output.Warnings, func(w settings.Error) bool { return w.Line == 0 })
		p.addLinked(output.Program.Rules)
		return nil
	}
	// The compiler stops at the faults of rules files, before it reads the specs.
	alone.Files = slices.DeleteFunc(files, func(file settings.File) bool { return !file.IsSpec() })
	_, specErr := compiler.Compile(&alone)
	for _, fault := range slices.Concat(settings.Unjoin(err), settings.Unjoin(specErr)) {
		placed, hasPlace := errors.AsType[*settings.Error](fault)
		if !hasPlace {
			return fault
		}
		if !slices.Contains(p.faults, *placed) {
			p.faults = append(p.faults, *placed)
		}
	}
	return nil
}

func (p *pass) addLinked(rules []program.Rule) {
	type place struct {
		file string
		line int
	}
	seen := map[place]bool{} // a file may be used twice, and an except under a use line goes to many rules
	isNew := func(pattern *program.Rule) bool {
		at := place{pattern.File, pattern.Line}
		wasSeen := seen[at]
		seen[at] = true
		return !wasSeen && !pattern.InPack()
	}
	for _, linked := range rules {
		r := &rule{Rule: linked}
		p.linked = append(p.linked, r)
		if isNew(&linked) {
			p.rules = append(p.rules, r)
		}
		for _, clause := range linked.Clauses {
			if isNew(&clause.Rule) && clause.Modes == 0 {
				p.clauses = append(p.clauses, &rule{Rule: clause.Rule, isClause: true})
			}
		}
	}
}

func checkRulesFiles(p *pass) { p.reportFaults((*settings.File).IsRules) }

func checkSpecs(p *pass) { p.reportFaults((*settings.File).IsSpec) }

func (p *pass) reportFaults(isOfKind func(*settings.File) bool) {
	for _, fault := range p.faults {
		if isOfKind(&settings.File{Path: fault.File}) {
			p.reportFault(fault)
		}
	}
}

// reportFault marks the word at a fault's place.
func (p *pass) reportFault(fault settings.Error) {
	f := p.report(lang.Position{File: fault.File, Line: fault.Line, Column: fault.Column}, fault.Message, "")
	rest := []rune(p.lineOf(fault.File, fault.Line))
	rest = rest[min(max(fault.Column-1, 0), len(rest)):]
	endsWord := func(c rune) bool { return unicode.IsSpace(c) || c == ',' }
	f.EndColumn = fault.Column + max(slices.IndexFunc(append(rest, ' '), endsWord), 1)
}

// lineOf returns a line of a file, or "".
func (p *pass) lineOf(path string, number int) string {
	at := settings.IndexOf(p.Files, path)
	if at < 0 {
		return ""
	}
	for line := range strings.Lines(p.Files[at].PlainText()) {
		number--
		if number == 0 {
			return line
		}
	}
	return ""
}

func checkExamples(p *pass) {
	for _, failed := range p.guard.FailedExamples() {
		f := p.reportText(failed.Rule.File, failed.Line, failed.Column, failed.Text, failed.Message)
		f.Rule, f.Fix = masked(failed.Rule.Text), "correct the rule, or the example"
	}
}

// reportText reports a fault in the text that stands at a place.
func (p *pass) reportText(file string, line, column int, text, message string) *Finding {
	f := p.report(lang.Position{File: file, Line: line, Column: column}, message, "")
	f.EndColumn = column + utf8.RuneCountInString(text)
	return f
}
