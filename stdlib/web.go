package stdlib

import (
	"net/netip"
	"strings"

	whatwg "github.com/nlnwa/whatwg-url/url"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/pattern"
)

const maxURLSize = 8 << 10

func (l *Library) lowerURL(url string, out *fact.Set) {
	if len(url) > maxURLSize {
		out.Mark(out.Add(fact.Host, url, 0), fact.Oversized, "the URL is over the limit of 8 KiB")
		// The host comes first, so a deny can still be found.
		if host, _, ok := parseHost(url[:maxURLSize/8]); ok {
			out.Spell(pattern.HostPath(host), fact.Restrict)
		}
		return
	}
	host, scheme, ok := parseHost(url)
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

// parseHost finds a URL's host as a browser would; net/url disagrees on many awkward ones.
func parseHost(url string) (host, scheme string, ok bool) {
	parsed, err := whatwg.Parse(url)
	if err != nil {
		return "", "", false
	}
	host = strings.ToLower(strings.TrimRight(parsed.Hostname(), "."))
	return host, parsed.Scheme(), host != ""
}

// RuleHost normalises the domain of a rule, which may hold stars, as the hosts of URLs are.
// It reports false if no URL can have such a host.
func RuleHost(domain string) (string, bool) {
	isIPv6 := strings.HasPrefix(domain, "[") && strings.HasSuffix(domain, "]")
	if len(domain) > maxURLSize || strings.ContainsAny(domain, "/\\@?# \t\n") || strings.Contains(domain, ":") && !isIPv6 {
		return "", false
	}
	host := strings.ToLower(strings.TrimRight(domain, "."))
	lastLabel := host[strings.LastIndexByte(host, '.')+1:]
	isPlain := strings.Trim(host, "abcdefghijklmnopqrstuvwxyz0123456789-_.*") == ""
	// The parser is needed only for other scripts and for addresses, and would refuse 192.0.*.1.
	if isPlain && (strings.Contains(host, "*") || lastLabel >= "a") {
		return host, true
	}
	host, _, ok := parseHost("http://" + domain)
	return host, ok
}
