package suggest

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// Cause is one cause of a prompt, as a rule for all calls of its kind. It is a permc.Generalization.
type Cause struct {
	Rule, Subject, Withheld string
	Run                     string `json:",omitempty"`
}

// Causes returns the causes of a call's prompt, or none if the call is allowed or denied.
func Causes(e *engine.Engine, call *fact.Call) []Cause {
	var causes []Cause
	for _, part := range e.Unapproved(call) {
		causes = appendCauses(causes, e, &part)
	}
	return causes
}

func appendCauses(causes []Cause, e *engine.Engine, call *fact.Call) []Cause {
	t, decision := e.Trace(call)
	defer t.Release()
	if decision.Verdict != program.Ask {
		return causes
	}
	add := func(atom int, obstacle string) {
		cause := general(e, &t.Set, atom)
		cause.Subject = t.Set.Atoms[atom].Text
		if obstacle != "" {
			cause.Withheld, cause.Run = obstacle, ""
		}
		isSame := func(other Cause) bool {
			isTreatedAlike := (other.Withheld == "") == (cause.Withheld == "")
			return other.Rule == cause.Rule && other.Run == cause.Run && isTreatedAlike
		}
		if !slices.ContainsFunc(causes, isSame) {
			causes = append(causes, cause)
		}
	}
	if decision.Forced || decision.Reason.Kind != engine.ByNoRule {
		obstacle := decision.Reason.Detail // no allow rule overcomes it
		if decision.Reason.Rule != nil {
			obstacle += " " + decision.Reason.Rule.Text
		}
		add(int(t.Result.Atom), obstacle)
		return causes
	}
	const mostParts = 64 // it keeps the work linear
	open := openAtoms(t)
	for _, atom := range open[:min(len(open), mostParts)] {
		obstacle := ""
		if t.Set.Atoms[atom].Flags&fact.Uncertain != 0 {
			obstacle = "its text does not show what runs or what it touches"
		}
		add(atom, obstacle)
	}
	return causes
}

// general returns a rule for the atom and others of its kind, and why it must not be
// offered, if so. A rule that is withheld only names the kind, and may be far too broad.
func general(e *engine.Engine, set *fact.Set, at int) Cause {
	atom := &set.Atoms[at]
	grants := grantsOf(set, atom)
	switch atom.Kind {
	case fact.Command:
		return generalCommand(e.Vocabulary, shellTool(set), atom, grants)
	case fact.Read, fact.Write:
		return generalPath(e.World, atom, grants)
	}
	rule, withheld := generalName(set, atom, grants)
	return Cause{Rule: rule, Withheld: withheld}
}

func generalName(set *fact.Set, atom *fact.Atom, grants []string) (rule, withheld string) {
	tool := set.Atoms[0].Text
	narrow := nameRules(set, atom, grants)
	if narrow == nil {
		return tool, "has no narrow rule"
	}
	rule = narrow[0][0]
	switch {
	case atom.Kind == fact.Host && isLocalHost(match.HostName(grants[0])):
		return rule, "reaches an address or a private host"
	case atom.Kind == fact.Tool && tool != agent.WebSearch && !readsFromServer(tool):
		return rule, "has a name that does not say that it only reads"
	}
	return rule, ""
}

func isLocalHost(host string) bool {
	if _, err := netip.ParseAddr(host); err == nil {
		return true
	}
	dot := strings.LastIndexByte(host, '.')
	return dot < 0 || slices.Contains([]string{"localhost", "local", "internal", "lan"}, host[dot+1:])
}

func readsFromServer(tool string) bool {
	parts := strings.SplitN(tool, "__", 3)
	return len(parts) == 3 && parts[0] == "mcp" && onlyReads(parts[2])
}
