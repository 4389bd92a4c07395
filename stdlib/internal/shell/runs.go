package shell

import (
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// runs gathers the line as fact.Run spells it. It is nil if the policy has no use for that.
type runs struct {
	current []piece
	done    []piece // those of substitutions and scripts
	pending string  // the operator before the next command
}

type piece struct{ operator, written, unwrapped, targets string }

func (r *runs) operator(op string) {
	if r != nil {
		r.pending = op
	}
}

func (r *runs) add(text string) {
	if r != nil {
		program, _, _ := strings.Cut(text, " ")
		r.current = append(r.current, piece{r.pending, text, text[strings.LastIndexByte(program, '/')+1:], ""})
		r.pending = ";"
	}
}

// unwrap says what the last command, a wrapper, runs.
func (r *runs) unwrap(words []commands.Word) {
	if r != nil && len(r.current) > 0 {
		r.current[len(r.current)-1].unwrapped = commands.Join(words)[strings.LastIndexByte(words[0].Text, '/')+1:]
	}
}

func (r *runs) redirect(targets string) {
	if r != nil && len(r.current) > 0 {
		r.current[len(r.current)-1].targets += targets
	}
}

// suspend sets the commands so far aside, so that those of a substitution do not come between them.
func (r *runs) suspend() (outer runs) {
	if r != nil {
		outer, r.current, r.pending = *r, nil, ";"
	}
	return outer
}

func (r *runs) resume(outer runs) {
	if r != nil {
		r.done = append(r.done, r.current...)
		r.current, r.pending = outer.current, outer.pending
	}
}

// spell spells the last atom as the line: as written and unwrapped, each with and without redirects.
func (r *runs) spell(out *fact.Set) {
	for i := 0; r != nil && i < 4; i++ {
		var text strings.Builder
		for _, p := range append(r.current, r.done...) {
			command := [2]string{p.written, p.unwrapped}[i%2] + [2]string{"", p.targets}[i/2]
			text.WriteString(p.operator + fact.Boundary + command + fact.Boundary)
		}
		out.Spell(text.String()+r.pending+fact.Boundary, fact.Run)
	}
}
