package agent

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLookup(t *testing.T) {
	for _, tt := range []struct {
		name, tool, want string
	}{
		{"shell", "Bash", "Bash bash command"},
		{"another tool of a family", "Write", "Write edit file_path"},
		{"old name", "Task", "Agent agent subagent_type"},
		{"old name without an argument", "KillShell", "TaskStop other "},
		{"wrong case", "bash", ""},
		{"tool that is gone", "LS", ""},
		{"server's tool", "mcp__db__query", ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := ""
			if tool, ok := Lookup(tt.tool); ok {
				got = tool.Name + " " + tool.Family.String() + " " + tool.Argument
			}
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

// A second row for a name, or a row for an old name, would never be found.
func TestEveryToolIsFoundByItsName(t *testing.T) {
	for i := range tools {
		if found, _ := Lookup(tools[i].Name); found != &tools[i] {
			t.Errorf("row %d, for %s, is hidden", i, tools[i].Name)
		}
	}
}

func TestSplitRules(t *testing.T) {
	for _, tt := range []struct {
		name        string
		lists, want []string
	}{
		{"commas and spaces", []string{"Read, Edit\tGrep", "Glob"}, []string{"Read", "Edit", "Grep", "Glob"}},
		{"within parentheses", []string{"Bash(a (b, c) d),Read"}, []string{"Bash(a (b, c) d)", "Read"}},
		{"escaped parenthesis", []string{`Bash(a \) b) Read`}, []string{`Bash(a \) b)`, "Read"}},
		{"never closed", []string{"Bash(a, Read"}, []string{"Bash(a, Read"}},
		{"only separators", []string{" , "}, nil},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := SplitRules(tt.lists)
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}
