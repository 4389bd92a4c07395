package stdlib

import (
	"net/netip"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/pattern"
	"github.com/permc/permc/internal/printable"
	"github.com/permc/permc/internal/weburl"
)

func (l *Library) lowerURL(url string, out *fact.Set) {
	if len(url) > weburl.MaxSize {
		out.Mark(out.Add(fact.Host, printable.Brief(url, 200), 0), fact.Oversized, "the URL is over the limit of 8 KiB")
		// The host comes first, so a deny can still be found.
		if host, _, ok := weburl.Host(url[:weburl.MaxSize/8]); ok {
			out.Spell(pattern.HostPath(host), fact.Restrict)
		}
		return
	}
	host, scheme, ok := weburl.Host(url)
	switch {
	case !ok:
		out.Mark(out.Add(fact.Host, url, 0), fact.Uncertain, "is not a URL with a host")
	case scheme != "http" && scheme != "https" && l.config.Profile.Tools.OnlyWebSchemes:
		out.Mark(out.Add(fact.Host, host, 0), fact.Uncertain, "the URL is neither http nor https")
		out.Spell(pattern.HostPath(host), fact.Restrict)
	default:
		out.Add(fact.Host, host, 0)
		out.Spell(pattern.HostPath(host), fact.Restrict|fact.Grant)
		// [::ffff:192.0.2.1] reaches 192.0.2.1.
		if address, err := netip.ParseAddr(strings.Trim(host, "[]")); err == nil && address.Is4In6() {
			out.Spell(pattern.HostPath(address.Unmap().String()), fact.Restrict)
		}
	}
}
