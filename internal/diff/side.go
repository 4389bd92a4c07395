package diff

import (
	"errors"
	"slices"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// side is a revision, loaded in one profile.
type side struct {
	*engine.Engine
	label string
	// own are its files without the managed layer, which both sides share.
	own []settings.File
	// layers are its own settings files.
	layers []layer
	// statements are those of its own rules files, whether or not the profile reads them.
	statements []lang.Statement
}

// layer is a settings file. The zero value stands for one that a side lacks.
type layer struct {
	settings.Layer
	// dropped is why the profile ignores the file, which then sets nothing: its hooks go with its rules.
	dropped *settings.Error
}

func (r Revision) load(options engine.Options, managed []settings.File) (*side, error) {
	if r.Artifact != nil {
		loaded, err := engine.Unmarshal(options, r.Artifact)
		return &side{Engine: loaded}, err
	}
	isOwn := func(path string) bool { return settings.IndexOf(managed, path) < 0 }
	loaded, err := engine.Compile(options, slices.Concat(managed, r.Files))
	for _, fault := range settings.Unjoin(err) {
		placed, hasPlace := errors.AsType[*settings.Error](fault)
		if hasPlace && isInRulesFile(placed) && isOwn(placed.File) {
			placed.File = r.Label + placed.File
		}
	}
	if err != nil {
		return nil, err
	}
	for rank := range loaded.Program.Rules {
		if rule := &loaded.Program.Rules[rank]; rule.InRulesFile && !rule.InPack() && isOwn(rule.File) {
			rule.File = r.Label + rule.File
		}
	}
	s := &side{Engine: loaded, label: r.Label, own: r.Files, statements: statementsOf(r.Files, r.Label)}
	for _, file := range r.Files {
		if file.IsJSON() {
			decoded := settings.Decode(file)
			s.layers = append(s.layers, layer{*decoded, whyDropped(loaded, decoded)})
		}
	}
	return s, nil
}

// isInRulesFile reports whether an error is a fault of a rules file, or of a spec.
func isInRulesFile(err error) bool {
	fault, hasPlace := errors.AsType[*settings.Error](err)
	return hasPlace && !(&settings.File{Path: fault.File}).IsJSON()
}

// whyDropped returns the warning with which the engine ignored a file, or nil if the file loaded.
func whyDropped(e *engine.Engine, file *settings.Layer) *settings.Error {
	for _, warning := range e.Dropped {
		isCause := func(p settings.Problem) bool { return *settings.ErrorAt(p.Pos, warning.Message) == warning }
		if slices.ContainsFunc(file.Problems, isCause) {
			return &warning
		}
	}
	return nil
}

// root returns what the file holds, whether or not it loads. It may be nil.
func (l *layer) root() *lang.Value {
	if l.Document == nil {
		return nil
	}
	return l.Document.Root
}

// filePair is the two versions of a settings file.
type filePair struct{ old, updated *layer }

// pairFiles pairs the settings files of each source in their order.
func pairFiles(old, updated *side) (pairs []filePair) {
	for _, source := range program.Sources {
		elsewhere := func(l layer) bool { return l.Source != source }
		before := slices.DeleteFunc(slices.Clone(old.layers), elsewhere)
		after := slices.DeleteFunc(slices.Clone(updated.layers), elsewhere)
		for i := range max(len(before), len(after)) {
			pairs = append(pairs, filePair{layerAt(before, i), layerAt(after, i)})
		}
	}
	return pairs
}

func layerAt(layers []layer, i int) *layer {
	if i >= len(layers) {
		return &layer{}
	}
	return &layers[i]
}

// rulesFiles returns the side's own rules files that load without being used.
func (s *side) rulesFiles() []settings.File {
	return slices.DeleteFunc(slices.Clone(s.own), func(file settings.File) bool { return !file.IsRules() || file.Used })
}

// statementsOf returns the statements of rules files, with a label before their paths.
func statementsOf(files []settings.File, label string) (statements []lang.Statement) {
	for _, file := range files {
		if file.IsRules() {
			parsed, _ := lang.ParseRulesFile(label+file.Path, file.Data) // the compiler reports the faults
			statements = append(statements, parsed.Statements...)
		}
	}
	return statements
}
