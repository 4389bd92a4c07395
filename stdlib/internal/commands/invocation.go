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

// NameHosts adds the hosts to an Invocation.
func (e *Effect) NameHosts(i *fact.Invocation) {
	i.HostInDoubt, i.IsDiverted = e.MayNameHost, e.Diverted || len(e.Runs) > 0
	for _, text := range e.Hosts {
		name, isSure := HostName(text)
		i.HostInDoubt = i.HostInDoubt || !isSure
		if name != "" {
			i.Hosts = append(i.Hosts, match.HostPaths(name)...)
		}
	}
	// A spec that has found the hosts is believed, unless packages are named too.
	if e.Understood && (e.ReadOnly || len(e.Hosts) > 0 && e.Effects&fact.Installs == 0) {
		return
	}
	for _, word := range e.words[1:] {
		if name := e.mentionedHost(word.Text); name != "" {
			i.Mentioned = append(i.Mentioned, match.HostPaths(name)...)
		}
	}
}

// mentionedHost returns the host of a word that looks like a URL, or like the name of an image or a module, or "".
func (e *Effect) mentionedHost(text string) string {
	_, url, isURL := strings.Cut(text, "://")
	first, _, hasPath := strings.Cut(text, "/")
	isProse := e.Understood && strings.ContainsAny(text, " \n")
	isPackage := e.Effects&(fact.Installs|fact.Publishes) != 0 && hasPath && strings.Index(first, ".") > 0
	switch {
	case isProse || !isURL && !isPackage:
		return ""
	case !isURL:
		url = text
	}
	name, _ := HostName(url)
	return name
}
