package stdlib

import (
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

func (l *Library) lowerURL(url string, out *fact.Set) {
	if len(url) > match.MaxURLSize {
		out.Mark(out.Add(fact.Host, display.Brief(url, 200), 0), fact.Oversized, "the URL is over the limit of 8 KiB")
		// The host comes first, so a deny can still be found.
		if host, _, ok := match.URLHost(url[:match.MaxURLSize/8]); ok {
			out.Spell(match.HostPath(host), fact.Restrict)
		}
		return
	}
	host, scheme, ok := match.URLHost(url)
	switch {
	case !ok:
		out.Mark(out.Add(fact.Host, url, 0), fact.Uncertain, "is not a URL with a host")
	case scheme != "http" && scheme != "https" && l.config.Profile.Tools.OnlyWebSchemes:
		out.Mark(out.Add(fact.Host, host, 0), fact.Uncertain, "the URL is neither http nor https")
		out.Spell(match.HostPath(host), fact.Restrict)
	default:
		out.Add(fact.Host, host, 0)
		spellings := match.HostPaths(host)
		out.Spell(spellings[0], fact.Restrict|fact.Grant)
		for _, other := range spellings[1:] {
			out.Spell(other, fact.Restrict)
		}
	}
}
