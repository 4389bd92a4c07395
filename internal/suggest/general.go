package suggest

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/lang"
)

// General returns a rule for the atom and others of its kind, and why it must not be
// offered, if so. A rule that is withheld only names the kind, and may be far too broad.
func General(set *fact.Set, at int) (rule, withheld string) {
	atom := &set.Atoms[at]
	grants := grantsOf(set, atom)
	switch atom.Kind {
	case fact.Command:
		return generalCommand(shellTool(set), atom, grants)
	case fact.Read:
		return agent.Read, "reads a path that is not known to be in a working directory"
	case fact.Write:
		return agent.Edit, "writes a file; acceptEdits mode allows that in the working directories"
	}
	tool := set.Atoms[0].Text
	proposals := nameRules(set, atom, grants)
	if proposals == nil {
		return tool, "has no narrow rule"
	}
	rule = proposals[0][0]
	switch {
	case atom.Kind == fact.Host && isLocalHost(hostName(grants[0])):
		return rule, "reaches an address or a private host"
	case atom.Kind == fact.Tool && tool != agent.WebSearch && !readsFromServer(tool):
		return rule, "has a name that does not say that it only reads"
	}
	return rule, ""
}

func generalCommand(tool string, atom *fact.Atom, grants []string) (rule, withheld string) {
	var words []string
	if len(grants) > 0 {
		words = strings.Split(grants[len(grants)-1], " ") // the spelling without wrappers and safe variables
		withheld = Withheld(words)
	} else {
		words, withheld = strings.Fields(atom.Text), "no rule with a star covers it"
	}
	n := Generalize(words)
	if n == 0 {
		n = kindLength(words)
	}
	prefix := strings.NewReplacer(fact.Unknown, "…", fact.InnerSpace, " ").Replace(strings.Join(words[:n], " "))
	if name, _, assigns := strings.Cut(prefix, "="); assigns {
		prefix = name + "=…"
	}
	return tool + "(" + lang.Escape(prefix) + " *)", withheld
}

// kindLength returns how many words name the kind of a command that has no safe prefix.
func kindLength(words []string) int {
	if len(words) > 1 && slices.Contains([]string{"git", "gh", "docker"}, words[0]) {
		return 2
	}
	return min(len(words), 1)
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
	return len(parts) == 3 && parts[0] == "mcp" && OnlyReads(parts[2])
}
