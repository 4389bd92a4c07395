package program

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/profile"
)

func TestLookups(t *testing.T) {
	for _, tt := range []struct {
		name     string
		profile  *profile.Profile
		family   fact.Family
		behavior Behavior
		want     string // after the lookups of the tool and its parameters
	}{
		{"no argument", profile.Guard, fact.OtherFamily, Deny, ""},
		{"domains", profile.Guard, fact.FetchFamily, Ask, "domain:host"},
		{"Read deny stops an edit", profile.Host, fact.EditFamily, Deny, "read:write edit:write"},
		{"Read deny stops a notebook", profile.Guard, fact.NotebookFamily, Deny, "read:write edit:write"},
		{"but not for the host", profile.Host, fact.NotebookFamily, Deny, "edit:write"},
		{"Edit allow approves a read", profile.Host, fact.ReadFamily, Allow, "read:read edit:read"},
		{"Edit deny stops no read", profile.Guard, fact.ReadFamily, Deny, "read:read"},
		{"shell ask", profile.Guard, fact.BashFamily, Ask, "command:line|command run:line|command meaning:command read:read edit:write"},
		{"host's shell ask", profile.Host, fact.BashFamily, Ask, "command:line|command run:line|command meaning:command edit:write"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			lookups := Lookups(tt.family, tt.behavior, &tt.profile.Pipeline)
			first := []Lookup{{ToolNames, fact.Tool}, {Params, fact.Param}}
			if tt.behavior == Allow {
				first = first[:1] // a parameter never approves a call
			}
			if diff := cmp.Diff(first, lookups[:len(first)]); diff != "" {
				t.Error(diff)
			}
			var words []string
			for _, lookup := range lookups[len(first):] {
				words = append(words, lookup.Space.String()+":"+lookup.Kinds.String())
			}
			got := strings.Join(words, " ")
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

func TestTableFor(t *testing.T) {
	for _, tt := range []struct {
		name  string
		rule  Rule
		space Space
		want  []any // name, behavior, use
	}{
		{"deny", Rule{Behavior: Deny}, Domains, []any{"deny.domain", Deny, fact.Restrict}},
		{"run", Rule{Behavior: Ask}, Runs, []any{"ask.run", Ask, fact.Run}},
		{"verbatim", Rule{Behavior: Allow}, Verbatim, []any{"allow.verbatim", Allow, fact.Verbatim}},
		{"suspendable", Rule{Behavior: Allow, Dangerous: true}, Commands, []any{"risky.command", Allow, fact.Grant}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			table := TableFor(&tt.rule, &Entry{Space: tt.space})
			got := []any{table.String(), table.Behavior(), table.Use()}
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}
