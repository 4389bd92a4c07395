// Package doctor finds out whether each agent is guarded: whether permc's hook is installed, would run, and denies.
//
// It reads the agents' own files, and changes none. What can keep a hook from running in one agent
// lies in the file that bears that agent's name.
package doctor

import (
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/hook"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/settings"
)

// Present returns the agents that are on this machine: their program is on PATH, or the user has their directory.
func Present() []*agent.Adapter {
	machine := hook.ThisMachine()
	return slices.DeleteFunc(slices.Clone(agent.Adapters), func(a *agent.Adapter) bool {
		_, lookErr := exec.LookPath(a.Name)
		_, statErr := os.Stat(a.UserDir(machine))
		return lookErr != nil && statErr != nil
	})
}

// Examine checks the policy and each of the agents. The flags must be complete.
func Examine(flags *input.Flags, agents []*agent.Adapter) *report.Checkup {
	checkup := &report.Checkup{Project: flags.Places.Project}
	checkup.Sources, checkup.Faults = []report.SourceInForce{}, []report.Fault{} // JSON must not say null
	present := Present()
	var hooks []installed
	for _, a := range agents {
		e := examine(a, flags.Places)
		result := report.AgentCheckup{Name: a.Name, Title: a.Title, Hooks: []report.InstalledHook{}}
		hasOwnHook := len(e.hooks) > 0 && !e.hooks[0].borrowed
		result.InUse = hasOwnHook || slices.Contains(present, a)
		if result.InUse {
			result.Hooks, result.Runs = e.listed(), len(e.hooks) > 0 && len(e.faults) == 0
			result.Denies = e.probeAll()
			result.Faults = e.faults
		}
		result.Faults = append([]report.Fault{}, result.Faults...)
		hooks = append(hooks, e.hooks...)
		checkup.Agents = append(checkup.Agents, result)
	}
	examinePolicy(flags, checkup, hooks)
	return checkup
}

// Faults returns what would keep an agent's hook from guarding the project. It runs nothing.
func Faults(flags *input.Flags, a *agent.Adapter) []report.Fault {
	e, checkup := examine(a, flags.Places), &report.Checkup{}
	examinePolicy(flags, checkup, e.hooks)
	return append(e.faults, checkup.Faults...)
}

// Removals returns, for each of an agent's hooks that a command can remove, its file and that command.
func Removals(flags *input.Flags, a *agent.Adapter) []report.Fault {
	var removals []report.Fault
	e := examine(a, flags.Places)
	for _, h := range e.hooks {
		if e.installsTo(&h.file) {
			problem, command := "the hook is still in "+h.file.name(), e.command("uninstall", "--from", h.file.source)
			removals = append(removals, report.Fault{Problem: problem, Remedy: "run '" + command + "'"})
		}
	}
	return slices.Compact(removals)
}

// examinePolicy fills in the trust and the sources, as the hooks would find them.
func examinePolicy(flags *input.Flags, checkup *report.Checkup, hooks []installed) {
	fault := func(problem, remedy string) {
		checkup.Faults = append(checkup.Faults, report.Fault{Problem: problem, Remedy: remedy})
	}
	var err error
	checkup.Trusted, err = settings.HasTrust(flags.Places)
	if err != nil {
		fault(err.Error(), "correct or delete the file; until then it trusts no project")
	}
	checkup.TrustedInClaude = hook.Trusts(agent.Claude, flags.Places)
	checkup.ReadsArtifactsOnly = len(hooks) > 0 && !slices.ContainsFunc(hooks, installed.readsFiles)
	if checkup.ReadsArtifactsOnly {
		return // the probe shows whether those load
	}
	options := flags.Options
	if options.Project == "" {
		options.Project = settings.RulesProjectOf(flags.Places.Project)
	}
	options.Trusted = options.Trusted && checkup.TrustedInClaude
	policy, err := permc.Load(options)
	if err != nil {
		fault(err.Error(), "correct the file; until then the hook stops every call")
		return
	}
	for _, rule := range policy.Rules() {
		checkup.Count(rule)
	}
	if len(checkup.Sources) == 0 && !slices.ContainsFunc(hooks, installed.bringsRules) {
		fault("there are no rules to enforce", "run 'permc init'")
	}
}

// bringsRules reports whether a hook's own flags give it rules.
func (h installed) bringsRules() bool {
	return h.hasFlag("--policy", "--settings", "--managed-settings", "--disallowed-tools")
}

// readsFiles reports whether a hook looks for settings and rules files, which an artifact takes the place of.
func (h installed) readsFiles() bool { return !h.hasFlag("--policy") }

func (h installed) hasFlag(names ...string) bool {
	return slices.ContainsFunc(h.Words, func(word string) bool {
		name, _, _ := strings.Cut(word, "=")
		return slices.Contains(names, name)
	})
}
