package lint

import (
	"bytes"
	"slices"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// Edit fixes a finding: by edits of the text, by adding a rule, or else by replacing or removing its own.
type Edit struct {
	// Safe says that no decision changes, in any mode or profile.
	Safe bool

	file        string
	document    *lang.Document // nil for a rules file
	text        []settings.Edit
	insertion   insertion
	replacement string // "" removes the rule
}

// newEdit returns an edit of the rule's file, which as it stands removes the finding's rule.
func (r *rule) newEdit() *Edit {
	if r.layer == nil {
		return &Edit{file: r.File}
	}
	return &Edit{file: r.File, document: r.layer.Document}
}

// insertion is a new rule, and the one that it goes after.
type insertion struct {
	after *lang.Value
	text  string
}

// remove makes removing its rule the finding's edit. No edit is safe in a file that does
// not load whole: taking a trailing comma along would bring all its rules to life.
func (p *pass) remove(f *Finding, safe bool) {
	if r := f.rule; p.mayEdit(r) {
		f.Edit = r.newEdit()
		f.Edit.Safe = safe && (r.InRulesFile || isSound(r.layer))
	}
}

// twin returns the rule with that text in the same list as r, or nil. With clauses there is no such list.
func (p *pass) twin(r *rule, text string) *rule {
	if r.isClause || len(r.Clauses) > 0 {
		return nil
	}
	return p.written[r.inList(text)]
}

// lastCopy returns the last rule of r's list that has its text.
func (p *pass) lastCopy(r *rule) *rule { return p.twin(r, r.Text) }

// follows reports whether a rule with that text stands after r in its list.
func (p *pass) follows(text string, r *rule) bool {
	twin := p.twin(r, text)
	return twin != nil && twin.after(r)
}

// insertAfter makes it the finding's edit to add a negation after a rule. That loosens the
// rule, so it is never safe, and is not done to a managed file even if that is named.
func (p *pass) insertAfter(f *Finding, target *rule, negation string) {
	if target.layer != nil && !target.isManaged() && !p.follows(negation, target) {
		f.Edit = target.newEdit()
		f.Edit.insertion = insertion{target.value, negation}
	}
}

// replace makes it the finding's fix to write another rule, if that one can match.
func (p *pass) replace(f *Finding, text string) {
	r := f.rule
	meant := r.rewritten(text)
	if meant.read() != nil || len(meant.host.entries) == 0 && meant.parsed.Tool == r.parsed.Tool || meant.fault != "" {
		return
	}
	if twin := p.twin(r, text); twin != nil {
		f.Fix = "remove it: the list has the rule that was meant"
		f.relate(twin)
		p.remove(f, len(r.guard.entries)+len(r.host.entries) == 0)
		return
	}
	f.Fix = "write " + masked(text)
	if p.mayEdit(r) && (!r.InRulesFile || meant.fitsInPlaceOf(r)) {
		f.Edit = r.newEdit()
		f.Edit.replacement = text
	}
}

// maxRounds bounds Fix. One edit can bring another fault to light: write(x), Write(x), Edit(x).
const maxRounds = 16

// maxCutRounds bounds the rounds whose analysis is cut short, each of which takes the whole budget.
const maxCutRounds = 2

// Fix makes the edits until none is left, and returns the files that changed. Of files that it finds
// itself, it leaves alone the managed ones, and settings given as JSON.
func Fix(config Config, unsafe bool) ([]settings.File, error) {
	named := len(config.Files) > 0
	mayChange := func(file settings.File) bool {
		return named || file.Source != program.PolicySettings && file.Path != settings.InlineName
	}
	if err := config.complete(); err != nil {
		return nil, err
	}
	before := slices.Clone(config.Files)
	if err := fixInRounds(&config, unsafe, mayChange); err != nil {
		return nil, err
	}
	var changed []settings.File
	for i, file := range config.Files {
		if !bytes.Equal(file.Data, before[i].Data) {
			changed = append(changed, file)
		}
	}
	return changed, nil
}

func fixInRounds(config *Config, unsafe bool, mayChange func(settings.File) bool) error {
	cutRounds := 0
	for range maxRounds {
		findings, cutShort, err := run(config)
		if err != nil {
			return err
		}
		changed := false
		for i, file := range config.Files {
			own := slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool {
				return f.Edit == nil || f.Edit.file != file.Path || !f.Edit.Safe && !unsafe
			})
			if len(own) == 0 || !mayChange(file) {
				continue
			}
			edits, err := editorOf(file)(own)
			if err != nil {
				return err
			}
			config.Files[i].Data, err = settings.ApplyEdits(file.Data, edits)
			if err != nil {
				return err
			}
			changed = true
		}
		if cutShort {
			cutRounds++
		}
		if !changed || cutRounds == maxCutRounds {
			break
		}
	}
	return nil
}

// addTextEdits works out the edit of each finding by itself.
func addTextEdits(files []settings.File, findings []Finding) {
	editors, count := map[string]editor{}, 0
	for i, f := range findings {
		if f.Edit == nil || count == settings.MostTextEdits {
			continue
		}
		count++
		file := files[settings.IndexOf(files, f.Edit.file)]
		if editors[file.Path] == nil {
			editors[file.Path] = editorOf(file)
		}
		if edits, err := editors[file.Path](findings[i : i+1]); err == nil { // Fix reports an error
			findings[i].TextEdits = file.TextEdits(edits)
		}
	}
}

// editor returns edits of one file that cannot overlap. Removals come last, since
// another edit may change what covers what.
type editor func([]Finding) ([]settings.Edit, error)

func editorOf(file settings.File) editor {
	if !file.IsRules() {
		return settingsEdits
	}
	parsed, err := lang.ParseRulesFile(file.Path, file.Data)
	return func(findings []Finding) ([]settings.Edit, error) {
		if err != nil {
			return nil, err
		}
		return rulesEdits(file.Data, parsed.Statements, findings), nil
	}
}

func settingsEdits(findings []Finding) ([]settings.Edit, error) {
	editor := settings.EditorOf(findings[0].Edit.document)
	var edits []settings.Edit
	removed, inserted, replaced := map[*lang.Value]bool{}, map[insertion]bool{}, map[*lang.Value]bool{}
	for _, f := range findings {
		switch {
		case f.Edit.text != nil:
			return f.Edit.text, nil
		case inserted[f.Edit.insertion]:
		case f.Edit.insertion.after != nil:
			inserted[f.Edit.insertion] = true
			edits = append(edits, editor.InsertAfter(f.Edit.insertion.after, f.Edit.insertion.text))
		case f.Edit.replacement == "":
			removed[f.rule.value] = true
		case !replaced[f.rule.value]:
			replaced[f.rule.value] = true
			replacement, err := editor.Replace(f.rule.value, f.Edit.replacement)
			if err != nil {
				return nil, err
			}
			edits = append(edits, replacement...)
		}
	}
	if edits != nil {
		return edits, nil
	}
	return removals(editor, removed)
}

func removals(editor *settings.Editor, removed map[*lang.Value]bool) ([]settings.Edit, error) {
	var edits []settings.Edit
	for _, member := range editor.Root.Get("permissions").Members {
		var indexes []int
		for i, item := range member.Value.Items {
			if removed[item] {
				indexes = append(indexes, i)
			}
		}
		more, err := editor.RemoveItems(member.Value, indexes...)
		if err != nil {
			return nil, err
		}
		edits = append(edits, more...)
	}
	return edits, nil
}
