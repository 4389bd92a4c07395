package reach

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/spec"
)

// ofKind adds what any word of a kind can do.
func (l *wayList) ofKind(p place, kind spec.Kind) {
	own := l.Program.Own(kind)
	if own == nil {
		l.ofBuiltIn(p, kind)
		return
	}
	if slices.Contains(l.within, kind) {
		return
	}
	l.within = append(l.within, kind)
	for i := range own.Forms {
		form := &own.Forms[i]
		whole := p
		whole.sure |= form.Actions.Adds &^ l.liftable
		for n, part := range form.Kinds {
			inner := whole
			inner.prefix += strings.Join(form.Literals[:n+1], "x")
			inner.suffix = strings.Join(form.Literals[n+1:], "x") + p.suffix
			l.ofKind(inner, part)
		}
		whole.before, whole.after, whole.prefix, whole.suffix = p.with(strings.Join(form.Literals, "x")), nil, "", ""
		l.ofActions(whole, &form.Actions)
	}
	l.within = l.within[:len(l.within)-1]
}

func (l *wayList) ofBuiltIn(p place, kind spec.Kind) {
	effects := kind.Prospect(l.Command).Effects()
	if kind.IsCode() && kind != spec.Awk {
		p.sure |= effects
	}
	samples := kindSamples[kind]
	if samples == nil && effects != 0 {
		samples = []sample{{"x", effects, 0}}
	}
	if kind == spec.Exec {
		p.after = append(slices.Clip(p.after), ";")
	}
	l.ofSamples(p, samples)
}

func (l *wayList) ofAnalyser(p place) {
	samples := analyserSamples[l.Command.Analyser]
	if l.Command.Analyser == "sed" && len(l.Operands) > 0 {
		p.before = append(slices.Clip(p.before), "-e")
	}
	l.ofSamples(p, samples)
}

func (l *wayList) ofSamples(p place, samples []sample) {
	for _, s := range samples {
		words := p.with(strings.ReplaceAll(s.word, "{}", fact.Hole))
		if !p.isOperand { // only an operand is seen as a command of its own
			s.acts &^= fact.RunsFile
		}
		l.add(p, words, s.effects, s.acts)
	}
}
