package commands

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
)

func TestHosts(t *testing.T) {
	for _, c := range []struct {
		name, line, hosts string
		mayName, diverted bool
	}{
		{"URLs", "curl https://a.test/x b.test", "https://a.test/x b.test", false, false},
		{"a computed path", "curl https://a.test/%X", "https://a.test/…", false, false},
		{"a word that splits", "curl https://a.test/$X", "https://a.test/…", true, false},
		{"a proxy", "curl -x p.test a.test", "p.test a.test", false, true},
		{"a socket", "curl --unix-socket s a.test", "a.test", false, true},
		{"a jump", "ssh -J j.test a.test", "j.test a.test", false, true},
		{"a setting", "git -c http.proxy=p clone https://a.test/x", "https://a.test/x", false, true},
		{"a remote's name", "git push origin main", "", false, false},
		{"a computed remote", "git fetch -- %X", "", true, false},
		{"a remote path", "scp a u@a.test:b", "u@a.test", false, false},
		{"a local path", "pip install -f ./wheels x", "", false, false},
		{"HTTPie's short scheme", "http ://a.test/x", "a.test/x", false, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			effect := describeComputed(c.line)
			got := []any{Shown(strings.Join(effect.Hosts, " ")), effect.MayNameHost, effect.Diverted}
			if diff := cmp.Diff([]any{c.hosts, c.mayName, c.diverted}, got); diff != "" {
				t.Errorf("%s: %s", c.line, diff)
			}
		})
	}
}

func TestHostName(t *testing.T) {
	for _, c := range []struct {
		name, text, host string
		ok               bool
	}{
		{"a URL", "HTTPS://u:p@A.Test.:8/x@y?z", "a.test", true},
		{"a remote path", "git@a.test:o/r.git", "a.test", true},
		{"an absolute remote path", "a.test:/srv", "a.test", true},
		{"a port", "localhost:3000/a", "localhost", true},
		{"an address in another form", "http://0x7f.1/", "127.0.0.1", true},
		{"IPv6", "http://[0::1]:80/", "[::1]", true},
		{"bare IPv6", "::1", "[::1]", true},
		{"a computed path", "http://a.test/$", "a.test", true},
		{"a URL in the query", "a.test/?u=http://b.test", "a.test", true},
		{"a computed host", "http://a.test$", "", false},
		{"a computed port", "http://a.test:$/", "a.test", false},
		{"a computed scheme", "$://a.test/", "", false},
		{"a list", "http://{a,b}.test/", "", false},
		{"a range", "http://a[1-9].test/", "", false},
		{"a backslash", `http://a.test\@b.test/`, "b.test", false},
		{"an escape", "http://%61.test/", "a.test", false},
		{"two users", "http://a@b@c.test/", "c.test", false},
		{"a user after a fragment", "http://a.test#@b.test/", "a.test", false},
		{"a blank", "http://a.test b.test/", "", false},
		{"one slash", "http:/a.test/", "http", false},
		{"two schemes", "jdbc:mysql://a.test/", "jdbc", false},
		{"nothing", "", "", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			host, ok := HostName(strings.ReplaceAll(c.text, "$", fact.Unknown))
			if diff := cmp.Diff([]any{c.host, c.ok}, []any{host, ok}); diff != "" {
				t.Errorf("%s: %s", c.text, diff)
			}
		})
	}
}
