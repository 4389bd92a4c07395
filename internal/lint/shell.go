package lint

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/lang"
)

func (r *rule) isShell() bool {
	return r.content != "" && (r.parsed.Tool == "Bash" || r.parsed.Tool == "PowerShell")
}

func (r *rule) exact() bool {
	return !slices.ContainsFunc(r.parsed.Content, func(token lang.Token) bool { return token.Kind == lang.Star })
}

// sample returns a command that a shell rule describes.
func (r *rule) sample() string {
	var text strings.Builder
	for _, token := range r.parsed.Content {
		if token.Kind == lang.Star {
			token.Text = "x"
		}
		text.WriteString(token.Text)
	}
	if strings.HasSuffix(r.content, ":*") {
		return strings.TrimSuffix(text.String(), ":x")
	}
	return text.String()
}

// parseLine returns nil for text that is no whole shell line.
func parseLine(text string) *syntax.File {
	line, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err != nil {
		return nil
	}
	return line
}

func isCompound(line *syntax.File) bool {
	_, binary := line.Stmts[0].Cmd.(*syntax.BinaryCmd)
	return binary || len(line.Stmts) > 1
}

func hasHeredoc(line *syntax.File) bool {
	if line == nil {
		return false
	}
	for node := range syntax.Preorder(line) {
		if redirect, ok := node.(*syntax.Redirect); ok && (redirect.Op == syntax.Hdoc || redirect.Op == syntax.DashHdoc) {
			return true
		}
	}
	return false
}

func checkDebris(p *pass, r *rule) {
	if r.parsed.Tool != "Bash" || r.content == "" {
		return
	}
	if what := debris(r); what != "" {
		remove(p.reportUseless(r, "this is "+what+", not a command", "remove it"), false)
	}
}

// debris says what piece of a script a rule is, or returns "".
func debris(r *rule) string {
	text := strings.TrimSpace(r.sample())
	first := text
	if end := strings.IndexAny(text, " \t\n;"); end >= 0 {
		first = text[:end]
	}
	switch first {
	case "do", "done", "then", "else", "elif", "fi", "esac", "}":
		return "a piece of a loop or a condition"
	case "for", "while", "until", "if", "case":
		if parseLine(text) == nil {
			return "the head of a loop or a condition"
		}
	case "EOF", "EOT", "EOL", "END", "PYEOF", "HEREDOC", "Co-Authored-By:":
		return "a line of a here-document"
	}
	switch {
	case strings.HasPrefix(first, "__NEW_LINE_"):
		return "a marker for a line break"
	case strings.HasPrefix(first, "#") && (!strings.Contains(text, "\n") || !r.exact()):
		return "a comment"
	case r.restricts() || !r.exact() || !strings.ContainsAny(text, "<\"'`(){}|&"):
	case parseLine(text) == nil && parseLine(strings.NewReplacer(`\(`, "(", `\)`, ")").Replace(text)) == nil:
		return "a piece of a longer line"
	case hasHeredoc(parseLine(text)):
		return "one use of a here-document"
	}
	return ""
}
