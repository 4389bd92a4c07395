package languages

import (
	"strings"

	"github.com/permc/permc/internal/fact"
)

// GraphQL reads a document. Queries add nothing. A mutation publishes, and destroys too if it deletes something.
func GraphQL(document string) Findings {
	var r graphQLReader
	for document != "" {
		length := graphQLTokenLength(document)
		if length < 0 {
			r.found.Unknown = true
			break
		}
		r.add(document[:length])
		document = document[length:]
	}
	if r.found.Effects&fact.Publishes != 0 && r.deletes {
		r.found.Effects |= fact.Destroys
	}
	r.found.Unknown = r.found.Unknown || r.braces != 0 || r.brackets != 0 || r.inHead
	return r.found
}

type graphQLReader struct {
	found            Findings
	braces, brackets int
	// inHead says that a definition has begun, and its selection has not.
	inHead bool
	// deletes says that a field's name starts with "delete". It may be in a fragment that a mutation uses.
	deletes bool
}

func (r *graphQLReader) add(token string) {
	switch first := token[0]; {
	case first <= ' ' || first == ',' || first == '#':
	case first == '(':
		r.brackets++
	case first == ')':
		r.brackets--
	case r.brackets > 0: // arguments and variables, which may hold braces
	case first == '{':
		r.braces++
		r.inHead = false
	case first == '}':
		r.braces--
	case r.braces > 0:
		r.deletes = r.deletes || strings.HasPrefix(token, "delete") && !strings.HasPrefix(token, "deleted")
	case token == "mutation":
		r.found.Effects |= fact.Publishes
		r.inHead = true
	case token == "query" || token == "fragment":
		r.inHead = true
	case !r.inHead:
		r.found.Unknown = true
	}
	r.found.Unknown = r.found.Unknown || r.braces < 0 || r.brackets < 0
}

// graphQLTokenLength returns the length of the first token, or -1 if servers could disagree on where it ends.
func graphQLTokenLength(text string) int {
	switch {
	case text[0] == '#':
		comment, _, _ := strings.Cut(text, "\n")
		if strings.ContainsAny(strings.TrimSuffix(comment, "\r"), "\r\u2028\u2029") {
			return -1
		}
		return len(comment)
	case strings.HasPrefix(text, `"""`):
		body, rest, closed := strings.Cut(text[3:], `"""`)
		if !closed || strings.HasSuffix(body, `\`) || strings.HasPrefix(rest, `"`) {
			return -1
		}
		return len(text) - len(rest)
	case text[0] == '"':
		for i := 1; i < len(text) && text[i] != '\n' && text[i] != '\r'; i++ {
			switch text[i] {
			case '\\':
				i++
			case '"':
				return i + 1
			}
		}
		return -1
	}
	return max(1, nameLength(text))
}
