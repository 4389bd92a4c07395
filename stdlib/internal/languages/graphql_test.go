package languages

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
)

var graphQLCases = []struct {
	name, text string
	want       Findings
}{
	{"a query", `query Q($a: In = {b: 1}) { c(d: "mutation }") { ...E } } fragment E on F { g }`, Findings{}},
	{"a bare selection", "{ viewer { mutation deleteBranchOnMerge } } # mutation", Findings{}},
	{"a mutation", `mutation { addStar(input: {a: "delete"}) { id } }`, Findings{Effects: fact.Publishes}},
	{"a second operation", "query A { a } mutation B { b }", Findings{Effects: fact.Publishes}},
	{
		"a deletion under an alias",
		"mutation { a: deleteIssue(input: {}) { id } }",
		Findings{Effects: fact.Publishes | fact.Destroys},
	},
	{
		"a deletion in a fragment",
		"fragment A on Mutation { deleteRef } mutation { ...A }",
		Findings{Effects: fact.Publishes | fact.Destroys},
	},
	{"a block string", `{ a(b: """ " ) } """) } mutation { c }`, Findings{Effects: fact.Publishes}},
	{"an escaped quote", `{ a(b: "\"") } mutation { c }`, Findings{Effects: fact.Publishes}},
	{"a comment that a return may end", "{ a } #\rmutation { b }", Findings{Unknown: true}},
	{"a subscription", "subscription { a }", Findings{Unknown: true}},
	{"an open selection", "query { a", Findings{Unknown: true}},
	{"an open string", `{ a(b: "c) }`, Findings{Unknown: true}},
}

func TestGraphQL(t *testing.T) {
	for _, c := range graphQLCases {
		t.Run(c.name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, GraphQL(c.text)); diff != "" {
				t.Errorf("GraphQL(%q) (-want +got):\n%s", c.text, diff)
			}
		})
	}
}

func TestGraphQLDoesNotAllocate(t *testing.T) {
	if count := testing.AllocsPerRun(10, func() { GraphQL(graphQLCases[0].text) }); count > 0 {
		t.Errorf("a plain query allocates %v times", count)
	}
}

func FuzzGraphQL(f *testing.F) {
	for _, c := range graphQLCases {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if found := GraphQL("mutation { a } " + text); found.Effects&fact.Publishes == 0 {
			t.Errorf("%q hides the mutation before it", text)
		}
	})
}
