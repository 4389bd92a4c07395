package languages

import (
	"strings"
	"testing"

	"github.com/permc/permc/internal/fact"
)

var jqCases = []findingsCase{
	{"field", `.spec.env[0] | getpath(["env"])`, Findings{}},
	{"keys", `{env, a: 1, include: .b}`, Findings{}},
	{"variable", `select(.name == $env)`, Findings{}},
	{"text beside an interpolation", `"env \(.a | "import") env\n"`, Findings{}},
	{"name of the input", `input_filename`, Findings{}},
	{"function", `env.TOKEN`, Findings{Effects: fact.Reveals}},
	{"whole environment", `{$ENV}`, Findings{Effects: fact.Reveals}},
	{"value of a key", `{a: (1, env)}`, Findings{Effects: fact.Reveals}},
	{"interpolated", `"\("\(env)")"`, Findings{Effects: fact.Reveals}},
	{"after an escaped backslash", `"\\", env`, Findings{Effects: fact.Reveals}},
	{"after a comment with a quote", "# \"\nenv", Findings{Effects: fact.Reveals}},
	{"deeply nested", strings.Repeat("[", 100) + "env", Findings{Effects: fact.Reveals}},
	{"module", `import "a" as $a; $a`, Findings{Unknown: true}},
}

func TestJQ(t *testing.T) { checkFindings(t, JQ, jqCases) }
