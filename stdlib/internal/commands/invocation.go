package commands

import (
	"path"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// Invoke fills an empty Invocation with what the words that were described do. It leaves out where they run,
// and their hosts.
func (e *Effect) Invoke(i *fact.Invocation) {
	dir, _ := path.Split(e.words[0].Text)
	i.Effects, i.MayAdd = e.Effects, e.MayAdd
	i.IsKnown, i.IsSettled = e.Known, e.Settled
	i.IsForeign = dir != "" && !isSystemDir(strings.TrimSuffix(dir, "/"))
}

// NameHosts adds the hosts to an Invocation. In words that are not understood, any URL may be one.
func (e *Effect) NameHosts(i *fact.Invocation) {
	i.HostInDoubt, i.IsDiverted = e.MayNameHost, e.Diverted || len(e.Runs) > 0
	for _, text := range e.Hosts {
		name, isSure := HostName(text)
		i.HostInDoubt = i.HostInDoubt || !isSure
		if name != "" {
			i.Hosts = append(i.Hosts, match.HostPaths(name)...)
		}
	}
	for at := 1; at < len(e.words) && !e.Understood; at++ {
		_, url, isURL := strings.Cut(e.words[at].Text, "://")
		if name, _ := HostName(url); isURL && name != "" {
			i.Mentioned = append(i.Mentioned, match.HostPaths(name)...)
		}
	}
}
