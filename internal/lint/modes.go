package lint

import (
	"slices"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// checkUnasked notes ask rules that deny, because they apply where nobody is asked.
func checkUnasked(p *pass) {
	var asks []*rule
	for _, compiled := range p.guard.Program.Rules {
		r := p.byKey()[compiled.Key()]
		if compiled.Behavior == program.Ask && compiled.Modes()&program.DontAsk != 0 && r != nil && !r.explained {
			asks = append(asks, r)
		}
	}
	for _, r := range p.rules {
		if r.Behavior == program.Ask && r.Modes() == program.DontAsk && !r.explained {
			const message = "this ask rule denies: it applies only in dontAsk mode, where nobody is asked"
			p.reportRule(r, message, "write deny")
		}
	}
	at := slices.IndexFunc(p.layers, func(l *settings.Layer) bool { return l.DefaultMode == program.DontAsk })
	if p.guard.Program.Settings.DefaultMode != program.DontAsk || at < 0 || len(asks) == 0 {
		return
	}
	mode := p.layers[at].Document.Root.Get("permissions").Get("defaultMode")
	f := p.report(mode.Pos, "in dontAsk mode nobody is asked, so each ask rule denies what it matches",
		"choose another default mode if you want those prompts")
	f.EndColumn = mode.Pos.Column + mode.End - mode.Pos.Offset
	f.relate(asks...)
}
