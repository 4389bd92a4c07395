package display

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Placeholder stands where a credential was.
const Placeholder = "[redacted]"

// shape is one way to write a credential. The group of its pattern that matched is the value.
type shape struct {
	// hints spare most texts the pattern: one of them is in any match, in lower case.
	hints   []string
	pattern string
	accept  func(value string) bool
}

const (
	// A quote may be escaped, because the text may be JSON source.
	quote = `\\*["']`
	value = `(?:\\*"([^"\n]*[^"\\\n])\\*"|'([^'\n]+)'|(?:` + quote + `)?([^\s"'\\;&|)]+))`
	// A password is whatever is typed. A token is known by its randomness too.
	passwordName = `(?:password|passwd|passphrase|_pass|_pwd)`
	tokenName    = `(?:token|secret|credentials?|(?:api|access|private|secret|auth|master|license|encryption|signing)[-_]?key|[-_?&]key|_auth|_pat|[?&]sig)`
	assigned     = `(?:=|` + quote + `\s*[:=]\s*|:\s+|\s+=\s+)`
)

var shapes = [...]shape{
	{[]string{"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "_pat_", "glpat-", "sk-", "k_live_", "k_test_", "xox", "npm_", "hf_", "pypi-", "sbp_", "whsec_"},
		`\b((?:gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_(?:live|test)_|xox[abeprs]-|npm_|hf_|pypi-|sbp_|whsec_)[\w-]{16,})`, isToken},
	{[]string{"akia", "asia", "aiza", "eyj"}, `\b((?:AKIA|ASIA)[A-Z0-9]{16}\b|AIza[\w-]{30,}|eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?)`, isLiteral},
	{[]string{"private key"}, `(?s)-----BEGIN [A-Z ]*PRIVATE KEY-----([^;|&]+?)(?:-----END|[;|&]|$)`, isRandom},
	{[]string{"$apr1$", "$2a$", "$2b$", "$2y$"}, `\$(?:apr1|2[aby])\$([\w./$]{8,})`, isLiteral},
	{[]string{"hooks.slack", "/webhooks/"}, `(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/([\w/-]{16,})`, isRandom},
	{[]string{"@"}, `://[^\s/:@"']*:([^\s/"']+)@`, isLiteral},
	{[]string{"@"}, `https?://(\w{20,})@`, isRandom},
	{[]string{"bearer"}, `(?i)\bbearer\s+([\w.~+/=|-]+)`, isRandom},
	{[]string{"authorization"}, `(?i)authorization(?:` + quote + `)?:\s*(?:` + quote + `)?(?:(?:bearer|basic|token|apikey)\s+)?([\w.~+/=|-]{8,})`, isLiteral},
	{[]string{"cookie"}, `(?i)\bcookie:\s*[\w.-]+=([^"'\\\n]+)`, isRandom},
	{[]string{"curl"}, `\bcurl\s(?:[^|;&]*\s)?(?:-u\s*|--user[ =])(?:` + quote + `)?[^\s:"']+:([^\s"'\\)]+)`, isLiteral},
	{[]string{"mysql", "mariadb"}, `\b(?:mysql|mariadb)[\w-]*\s(?:[^|;&]*\s)?-p` + value, isLiteral},
	{[]string{"sshpass", "redis-cli", "login"}, `\b(?:sshpass\s+-p\s*|redis-cli\s(?:[^|;&]*\s)?-a\s+|docker\s+login\s(?:[^|;&]*\s)?-p\s+)` + value, isLiteral},
	{[]string{"pass", "_pwd"}, `(?i)(?:` + passwordName + assigned + `|\([\w-]*` + passwordName + `:|--password\s+)` + value, isLiteral},
	{[]string{"token", "secret", "credential", "key", "_auth", "_pat", "sig="},
		`(?i)(?:` + tokenName + `(?:_\w+)?(?:` + assigned + `|:)|--[\w-]*(?:token|secret|api-?key)\s+)` + value, isRandom},
}

var patterns = sync.OnceValue(func() (compiled [len(shapes)]func() *regexp.Regexp) {
	for i := range shapes {
		compiled[i] = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(shapes[i].pattern) })
	}
	return compiled
})

// isLiteral tells a value from a variable, a wildcard, a flag or a blank to fill in.
func isLiteral(value string) bool {
	return !strings.ContainsAny(value[:1], "$*<{%`-[") && !slices.Contains([]string{"true", "false", "null", "...", ":*"}, value)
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
	isName := value == strings.ToLower(value) && !slices.ContainsFunc(words, func(word string) bool { return len(word) > longestWord })
	return !isName && isRandom(value)
}

// Mask returns the text with Placeholder for each credential, and whether there was one.
func Mask(text string) (masked string, found bool) {
	spans := find(text)
	if spans == nil {
		return text, false
	}
	slices.SortFunc(spans, func(a, b [2]int) int { return a[0] - b[0] })
	var out strings.Builder
	done := 0
	for _, span := range spans {
		if span[0] >= done {
			out.WriteString(text[done:span[0]] + Placeholder)
		}
		done = max(done, span[1])
	}
	return out.String() + text[done:], true
}

// MaskField is Mask for the value of a field, whose name may say that all of it is a credential.
func MaskField(name, value string) (masked string, found bool) {
	if hintedShapes(name) != 0 {
		startsValue := func(span [2]int) bool { return span[0] == len(name)+1 }
		if slices.ContainsFunc(find(name+"="+value), startsValue) {
			return Placeholder, true
		}
	}
	return Mask(value)
}

// MaskFrom masks the credentials of a source in a text that was made from it, where
// a change of case or of quoting may have taken away the shape that they are known by.
func MaskFrom(source, text string) string {
	for _, span := range find(source) {
		words := strings.Fields(source[span[0]:span[1]])
		for i := range words {
			words[i] = regexp.QuoteMeta(words[i])
		}
		if pattern, err := regexp.Compile(`(?i)` + strings.Join(words, `[\s'"]+`)); err == nil && len(words) > 0 {
			text = pattern.ReplaceAllLiteralString(text, Placeholder)
		}
	}
	return text
}

// startsSentence reports whether a value is the first word of a message about a name that ends
// like a credential's, as in "/etc/passwd: no such file".
func startsSentence(before, value, after string) bool {
	isLetter := func(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
	followsName := strings.HasSuffix(before, ": ")
	goesOn := len(after) > 1 && after[0] == ' ' && isLetter(rune(after[1]))
	return followsName && goesOn && len(value) < 20 && strings.TrimFunc(value, isLetter) == ""
}

// beforeCode cuts a value where it may run a command, which whoever approves it must see.
func beforeCode(value string) string {
	value, _, _ = strings.Cut(value, "$(")
	stops := "`"
	if strings.ContainsAny(value, `'"`) { // what looks quoted may then be outside the quotes
		stops += ";|&\n"
	}
	if end := strings.IndexAny(value, stops); end >= 0 {
		return value[:end]
	}
	return value
}

func find(text string) (spans [][2]int) {
	hinted := hintedShapes(text)
	for i := 0; hinted>>i != 0; i++ {
		s := &shapes[i]
		if hinted&(1<<i) == 0 {
			continue
		}
		for _, match := range patterns()[i]().FindAllStringSubmatchIndex(text, -1) {
			for group := range slices.Chunk(match[2:], 2) {
				if group[0] < 0 {
					continue
				}
				// The ending of a prefix rule is no part of the value.
				found := strings.TrimSuffix(text[group[0]:group[1]], ":*")
				if found == "" || !s.accept(found) || startsSentence(text[:group[0]], found, text[group[1]:]) {
					continue
				}
				if found = beforeCode(found); found != "" {
					spans = append(spans, [2]int{group[0], group[0] + len(found)})
				}
			}
		}
	}
	return spans
}
