package permc_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
)

func TestADecisionSurvivesJSON(t *testing.T) {
	policy := policyInMemory(t, permc.Guard, true, `{"permissions": {"deny": ["Read(.env)"]}}`)
	byContent := cmp.Options{
		cmp.Comparer(func(a, b error) bool { return a == nil && b == nil || a != nil && b != nil && a.Error() == b.Error() }),
		cmp.Transformer("Rules", (*permc.Exclusion).Rules),
	}
	for name, call := range map[string]permc.Call{
		"a deny":   {Tool: "Bash", Argument: "ls && cat .env"},
		"an error": {Tool: "Bash"},
		"a search": {Tool: "Grep"},
	} {
		t.Run(name, func(t *testing.T) {
			want := policy.Explain(call)
			data, err := json.Marshal(want)
			if err != nil {
				t.Fatal(err)
			}
			var got permc.Explanation
			if err := json.Unmarshal(data, &got); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, got, byContent); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			if want.Exclude != nil && !got.Exclude.Covers(".env") {
				t.Error("the decoded exclusion lets the denied file through")
			}
		})
	}
}

func TestADecisionWithoutItsDetailsStaysClosed(t *testing.T) {
	var got permc.Decision
	if err := json.Unmarshal([]byte(`{"Verdict":"deny","Reason":{"Detail":"no tool"},"Exclude":{},"Err":{}}`), &got); err != nil {
		t.Fatal(err)
	}
	if got.Err == nil || got.Err.Error() != "no tool" || !got.Exclude.Covers("a.txt") || got.Exclude.Rules() != nil {
		t.Errorf("got %+v", got)
	}
}

func TestAStructThatEmbedsADecisionWritesItsOwnFields(t *testing.T) {
	policy := policyInMemory(t, permc.Guard, true, `{}`)
	data, err := json.Marshal(struct {
		ID int
		permc.Decision
	}{7, policy.Decide(permc.Call{})})
	if text := string(data); err != nil || !strings.Contains(text, `"ID":7`) || !strings.Contains(text, `"Err":"the call names no tool"`) {
		t.Errorf("got %s, %v", data, err)
	}
}
