package languages

import (
	"testing"

	"github.com/permc/permc/internal/fact"
)

var yqCases = []findingsCase{
	{"fields", `.spec.containers[0].env | length`, Findings{}},
	{"strings", `.matrix["include"][] | select(.ns == "kube-system") | ."a.b/load"`, Findings{}},
	{"merge", `. as $item ireduce ({}; . *d $item)`, Findings{}},
	{"filter for jq", `{name: .a} | if .name then @base64 else empty end`, Findings{}},
	{"interpolated field", `"\(.payload) x"`, Findings{}},
	{"name of a file", `config/app.yaml`, Findings{}},

	{"variable", `.a = strenv(TOKEN)`, Findings{Effects: fact.Reveals}},
	{"substitution", `envsubst`, Findings{Effects: fact.Reveals}},
	{"environment in jq", `$ENV.TOKEN`, Findings{Effects: fact.Reveals}},
	{"joined operators", `true andstrenv(X)`, Findings{Effects: fact.Reveals, Unknown: true}},
	{"interpolated variable", `"\(strenv(X))"`, Findings{Effects: fact.Reveals}},
	{"quote in a field", `.a"b, strenv(X), .c"`, Findings{Effects: fact.Reveals}},
	{"blank in a quoted field", `."a , strenv(X), .b"`, Findings{Effects: fact.Reveals}},
	{"quote in a comment", "# \"\nstrenv(X) #\"", Findings{Effects: fact.Reveals}},

	{"file", `. * load("a.yml")`, Findings{Reads: []string{"a.yml"}}},
	{"joined file", `true andload_str("a")`, Findings{Reads: []string{"a"}, Unknown: true}},
	{"computed file", `load(.file)`, Findings{Reads: []string{fact.Unknown}, Unknown: true}},
	{"second argument", `load("a")("b"),`, Findings{Reads: []string{fact.Unknown}, Unknown: true}},
	{"computed expression", `eval(.a)`, Findings{Unknown: true}},
	{"operator that is not listed", `frob(.a)`, Findings{Unknown: true}},
}

func TestYQ(t *testing.T) { checkFindings(t, YQ, yqCases) }
