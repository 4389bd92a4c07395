package display

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/permc/permc/internal/match"
)

// shape is one way to write a credential. The group of its pattern that matched is the value.
type shape struct {
	// hints spare most texts the pattern: one of them is in any match, in lower case.
	hints []string
	// signs, if there are any, are a second such test, for hints that are everyday words.
	signs   []string
	pattern string
	accept  func(value string) bool
}

const (
	// A quote may be escaped, because the text may be JSON source.
	quote = `\\*["']`
	value = `(?:\\*"([^"\n]*[^"\\\n])\\*"|'([^'\n]+)'|(?:` + quote + `)?([^\s"'\\;&|)]+))`
	// A password is whatever is typed. A token is known by its randomness too.
	passwordName = `(?:password|passwd|passphrase|_pass|_pwd)`
	tokenName    = `(?:token|secret|credentials?|(?:api|access|private|secret|auth|master|license|encryption|signing)` +
		`[-_]?key|[-_?&]key|_auth|_pat|[?&]sig)`
	assigned = `(?:=|` + quote + `\s*[:=]\s*|:\s+|\s+=\s+)`
)

var assignmentSigns = []string{"=", ":", "--"}

var shapes = [...]shape{
	{[]string{"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "_pat_", "glpat-", "sk-", "k_live_", "k_test_",
		"xox", "npm_", "hf_", "pypi-", "sbp_", "whsec_"}, nil,
		`\b((?:gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_(?:live|test)_|xox[abeprs]-|npm_|hf_|pypi-|sbp_|whsec_)` +
			`[\w-]{16,})`, isToken},
	{[]string{"akia", "asia", "aiza", "eyj"}, nil,
		`\b((?:AKIA|ASIA)[A-Z0-9]{16}\b|AIza[\w-]{30,}|eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?)`, isLiteral},
	{[]string{"private key"}, nil, `(?s)-----BEGIN [A-Z ]*PRIVATE KEY-----([^;|&]+?)(?:-----END|[;|&]|$)`, isRandom},
	{[]string{"$apr1$", "$2a$", "$2b$", "$2y$"}, nil, `\$(?:apr1|2[aby])\$([\w./$]{8,})`, isLiteral},
	{[]string{"hooks.slack", "/webhooks/"}, nil,
		`(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/([\w/-]{16,})`, isRandom},
	{[]string{"://"}, []string{"@"}, `://[^\s/:@"']*:([^\s/"']+)@`, isLiteral},
	{[]string{"://"}, []string{"@"}, `https?://(\w{20,})@`, isRandom},
	{[]string{"bearer"}, nil, `(?i)\bbearer\s+([\w.~+/=|-]+)`, isRandom},
	{[]string{"authorization"}, nil,
		`(?i)authorization(?:` + quote + `)?:\s*(?:` + quote + `)?` +
			`(?:(?:bearer|basic|token|apikey)\s+)?([\w.~+/=|-]{8,})`, isLiteral},
	{[]string{"cookie"}, nil, `(?i)\bcookie:\s*[\w.-]+=([^"'\\\n]+)`, isRandom},
	{[]string{"curl"}, nil,
		`\bcurl\s(?:[^|;&]*\s)?(?:-u\s*|--user[ =])(?:` + quote + `)?[^\s:"']+:([^\s"'\\)]+)`, isLiteral},
	{[]string{"mysql", "mariadb"}, nil, `\b(?:mysql|mariadb)[\w-]*\s(?:[^|;&]*\s)?-p` + value, isLiteral},
	{[]string{"sshpass", "redis-cli", "login"}, nil,
		`\b(?:sshpass\s+-p\s*|redis-cli\s(?:[^|;&]*\s)?-a\s+|docker\s+login\s(?:[^|;&]*\s)?-p\s+)` + value, isLiteral},
	{[]string{"pass", "_pwd"}, assignmentSigns,
		`(?i)(?:` + passwordName + assigned + `|\([\w-]*` + passwordName + `:|--password\s+)` + value, isLiteral},
	{[]string{"token", "secret", "credential", "key", "_auth", "_pat", "sig="}, assignmentSigns,
		`(?i)(?:` + tokenName + `(?:_\w+)?(?:` + assigned + `|:)|--[\w-]*(?:token|secret|api-?key)\s+)` + value, isRandom},
}

var patterns = sync.OnceValue(func() (compiled [len(shapes)]func() *regexp.Regexp) {
	for i := range shapes {
		compiled[i] = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(shapes[i].pattern) })
	}
	return compiled
})

func (s *shape) hasSign(text string) bool {
	return s.signs == nil || slices.ContainsFunc(s.signs, func(sign string) bool { return strings.Contains(text, sign) })
}

// isLiteral tells a value from a variable, a wildcard, a flag or a blank to fill in.
func isLiteral(value string) bool {
	return !strings.ContainsAny(value[:1], "$*<{%`-[") && !match.List("true,false,null,...,:*").Has(value)
}

// isRandom tells a generated value from a word or a file's name.
func isRandom(value string) bool {
	if !isLiteral(value) || len(value) < 8 || strings.ContainsAny(value[:1], "~.") || strings.Contains(value, "://") ||
		value[0] == '/' && strings.Count(value, "/") > 1 && value == strings.ToLower(value) {
		return false
	}
	return strings.ContainsAny(value, "0123456789") || len(value) >= 20 && !strings.ContainsAny(value, " _-./")
}

// isToken is isRandom for a value known by its first letters, which can also start a name made of words.
func isToken(value string) bool {
	const longestWord = 11
	words := strings.FieldsFunc(value, func(r rune) bool { return r == '-' || r == '_' })
	isLong := func(word string) bool { return len(word) > longestWord }
	isName := value == strings.ToLower(value) && !slices.ContainsFunc(words, isLong)
	return !isName && isRandom(value)
}

// hint is a text that every match of some shape holds.
type hint struct {
	text  string
	shape int
}

// hintsByStart lists the hints by their first two bytes. All output is searched, so one pass must do.
var hintsByStart = sync.OnceValue(func() *[256][]hint {
	var table [256][]hint
	for i := range shapes {
		for _, text := range shapes[i].hints {
			at := startKey(text[0], text[1])
			table[at] = append(table[at], hint{text, i})
		}
	}
	return &table
})

// startKey mixes two bytes, whatever their case.
func startKey(first, second byte) byte { return (first|0x20)*31 + (second | 0x20) }

// hintedShapes returns a bit for each shape that has a hint in the text.
func hintedShapes(text string) (hinted uint32) {
	table := hintsByStart()
	for i := 0; i+1 < len(text); i++ {
		for _, h := range table[startKey(text[i], text[i+1])] {
			if len(h.text) <= len(text)-i && strings.EqualFold(text[i:i+len(h.text)], h.text) {
				hinted |= 1 << h.shape
			}
		}
	}
	return hinted
}

// MayHold reports whether a text could hold a credential. It is much quicker than Mask.
func MayHold(text string) bool { return hintedShapes(text) != 0 }
