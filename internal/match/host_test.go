package match

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestURLHost(t *testing.T) {
	for _, tt := range []struct {
		name, url, want string
	}{
		{"case and a final dot", "HTTPS://Example.COM./a", "https example.com"},
		{"user and port", "https://go.dev@evil.example:8080/", "https evil.example"},
		{"backslash ends the host", `https://evil.example\@go.dev/`, "https evil.example"},
		{"other script", "http://bücher.example/", "http xn--bcher-kva.example"},
		{"address in hex", "http://0xc0.0.2.1/", "http 192.0.2.1"},
		{"IPv6", "http://[2001:DB8:0::1]/", "http [2001:db8::1]"},
		{"no host", "file:///etc/hosts", ""},
		{"no scheme", "example.com/a", ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := ""
			if host, scheme, ok := URLHost(tt.url); ok {
				got = scheme + " " + host
			}
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

func TestRuleHost(t *testing.T) {
	for _, tt := range []struct {
		name, domain string
		want         []any
	}{
		{"case and a final dot", "Example.COM.", []any{"example.com", true}},
		{"star", "*.example.com", []any{"*.example.com", true}},
		{"star in an address", "192.0.*.1", []any{"192.0.*.1", true}},
		{"other script", "bücher.example", []any{"xn--bcher-kva.example", true}},
		{"address in hex", "0xc0.0.2.1", []any{"192.0.2.1", true}},
		{"IPv6", "[2001:DB8:0::1]", []any{"[2001:db8::1]", true}},
		{"port", "example.com:443", []any{"", false}},
		{"path", "example.com/a", []any{"", false}},
		{"empty", "", []any{"", false}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			host, ok := RuleHost(tt.domain)
			got := []any{host, ok}
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

func TestHostPath(t *testing.T) {
	for _, tt := range []struct {
		name, host string
		want       []string
	}{
		{"several labels", "www.example.com", []string{"/com/example/www", "www.example.com"}},
		{"one label", "localhost", []string{"/localhost", "localhost"}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := []string{HostPath(tt.host), HostName(HostPath(tt.host))}
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}
