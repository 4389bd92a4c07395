package main

import (
	"io"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/testkit"
)

func TestTheSpecOfPermcKnowsEachFlag(t *testing.T) {
	policy, err := permc.Compile(testkit.EmptyMachine())
	if err != nil {
		t.Fatal(err)
	}
	var visit func(command *cobra.Command)
	visit = func(command *cobra.Command) {
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			line := command.CommandPath() + " --" + flag.Name
			if flag.NoOptDefVal == "" {
				line += " a"
			}
			part := policy.Explain(permc.Call{Tool: "Bash", Argument: line}).Parts[0]
			if part.Unknown != "" {
				t.Errorf("%s: %s is unknown", line, part.Unknown)
			}
		})
		for _, below := range command.Commands() {
			visit(below)
		}
	}
	visit((&app{out: report.NewPrinter(io.Discard, io.Discard)}).rootCommand(nil))
}

func TestAnAgentCannotLiftItsGuardUnasked(t *testing.T) {
	policy, err := permc.Compile(testkit.EmptyMachine())
	if err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]permc.Verdict{
		"permc trust":                        permc.Ask,
		"permc trust --list=false":           permc.Ask,
		"permc hook uninstall --agent codex": permc.Ask,
		"permc hook install -- --untrusted":  permc.Ask,
		"permc rule remove deny Bash":        permc.Ask,
		"./bin/permc update":                 permc.Ask,
		"permc suggest --write --yes":        permc.Ask,
		"permc lint --fix":                   permc.Ask,
		"permc init -y":                      permc.Ask,
		"permc trust --list":                 permc.Allow,
		"permc lint":                         permc.Allow,
		"permc check Bash 'permc trust'":     permc.Allow,
	} {
		t.Run(line, func(t *testing.T) {
			got := policy.Decide(permc.Call{Tool: "Bash", Argument: line, Mode: permc.ModeBypass})
			if diff := cmp.Diff(want, got.Verdict); diff != "" {
				t.Errorf("%s\n%s", got.Reason, diff)
			}
		})
	}
}
