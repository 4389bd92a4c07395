package match

import (
	"net/netip"
	"slices"
	"strings"

	whatwg "github.com/nlnwa/whatwg-url/url"
)

// MaxURLSize is the most bytes that a URL may hold.
const MaxURLSize = 8 << 10

// URLHost finds a URL's host as a browser would; net/url disagrees on many awkward ones.
func URLHost(url string) (host, scheme string, ok bool) {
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
	hasPort := strings.Contains(domain, ":") && !isIPv6
	if len(domain) > MaxURLSize || strings.ContainsAny(domain, "/\\@?# \t\n") || hasPort {
		return "", false
	}
	host := strings.ToLower(strings.TrimRight(domain, "."))
	lastLabel := host[strings.LastIndexByte(host, '.')+1:]
	isPlain := strings.Trim(host, "abcdefghijklmnopqrstuvwxyz0123456789-_.*") == ""
	// The parser is needed only for other scripts and for addresses, and would refuse 192.0.*.1.
	if isPlain && (strings.Contains(host, "*") || lastLabel >= "a") {
		return host, true
	}
	host, _, ok := URLHost("http://" + domain)
	return host, ok
}

// HostPath spells a host name as a path from the top-level domain down, so that domains
// are matched and compared by the code for paths: www.example.com is /com/example/www.
func HostPath(host string) string {
	labels := strings.Split(host, ".")
	slices.Reverse(labels)
	return "/" + strings.Join(labels, "/")
}

// HostPaths is HostPath, followed by that of the address which an IPv6 address such as [::ffff:192.0.2.1] stands for.
func HostPaths(host string) []string {
	address, err := netip.ParseAddr(strings.Trim(host, "[]"))
	if err == nil && address.Is4In6() {
		return []string{HostPath(host), HostPath(address.Unmap().String())}
	}
	return []string{HostPath(host)}
}

// HostName undoes HostPath.
func HostName(path string) string {
	labels := strings.Split(strings.Trim(path, "/"), "/")
	slices.Reverse(labels)
	return strings.Join(labels, ".")
}
