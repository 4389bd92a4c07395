package commands

import (
	"net/netip"
	"strings"

	"github.com/permc/permc/internal/match"
)

// takeHost lists a word of kind host, unless it names something on this machine.
func (c *call) takeHost(text string) {
	switch scheme, _ := cutScheme(text); {
	case scheme == "unix" || scheme == "npipe":
		c.out.Diverted = true
	case text != "" && scheme != "file" && !isLocalPath(text):
		c.out.Hosts = append(c.out.Hosts, text)
	}
}

// isLocalPath reports whether no program takes the text for a host. To ssh, "./a@b" is a user on b.
func isLocalPath(text string) bool {
	first, rest, _ := strings.Cut(text, "/")
	startsLikePath := first == "." || first == ".." || first == "" && !strings.HasPrefix(rest, "/")
	return startsLikePath && !strings.Contains(text, "@") && !isComputed(text)
}

// cutScheme splits a URL after its "://". Other text has no scheme.
func cutScheme(text string) (scheme, rest string) {
	scheme, rest, found := strings.Cut(text, "://")
	if !found || !match.MadeOf(scheme, letters+digits+"+-.") {
		return "", text
	}
	return lowerASCII(scheme), rest
}

// HostName returns the host in a URL, in user@host:path or in host:port, as the hosts of rules are spelt.
// It reports false if the host is computed or globbed, or if programs differ on it. The name is then a guess, or empty.
func HostName(text string) (name string, ok bool) {
	_, rest := cutScheme(text)
	authority := rest
	if end := strings.IndexAny(rest, "/?#"); end >= 0 {
		authority = rest[:end]
	}
	// Not every program ends the host at "?" or "#".
	beforePath, _, _ := strings.Cut(rest, "/")
	ok = strings.Count(authority, "@") <= 1 && !strings.Contains(beforePath[len(authority):], "@")
	ok = ok && !isComputed(authority) && !strings.ContainsFunc(authority, isAmbiguous)

	at := strings.LastIndexByte(authority, '@')
	host, after := cutPort(authority[at+1:])
	ok = ok && !strings.ContainsAny(authority[:at+1], "[]")
	// In "https:/a" and "docker:a://b", the first word is no host.
	ok = ok && (after != ":" || at >= 0 || !strings.HasPrefix(rest[len(authority):], "/") || !isScheme(host))
	ok = ok && (!strings.HasSuffix(after, ":") || !strings.HasPrefix(rest[len(authority):], "//"))

	host, _, _ = strings.Cut(host, `\`)
	if host == "" || isComputed(host) || strings.ContainsAny(host, "*{}") {
		return "", false
	}
	name, isHost := match.RuleHost(host)
	return name, ok && isHost && name != ""
}

func isAmbiguous(r rune) bool { return r <= ' ' || r == 0x7f || strings.ContainsRune(`\%{}*,`, r) }

func isScheme(word string) bool {
	return match.List("http,https,ftp,ftps,sftp,scp,ssh,git,file,ws,wss").Has(lowerASCII(word))
}

// cutPort splits a host from the port or the path after it. An IPv6 address gets its brackets.
func cutPort(text string) (host, after string) {
	if strings.Count(text, ":") > 1 {
		if _, err := netip.ParseAddr(text); err == nil {
			return "[" + text + "]", ""
		}
	}
	from := 0
	if strings.HasPrefix(text, "[") {
		from = strings.IndexByte(text, ']') + 1
	}
	colon := strings.IndexByte(text[from:], ':')
	if colon < 0 {
		return text, ""
	}
	return text[:from+colon], text[from+colon:]
}
