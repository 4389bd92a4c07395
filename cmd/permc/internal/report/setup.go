package report

import (
	"strings"

	"github.com/permc/permc/internal/agent"
)

// File shows a file that is yet to be written.
func (p *Printer) File(path, text string) {
	p.rawf("%s\n", p.paint(bold, logLine(ShortPath(path))+":"))
	for line := range strings.Lines(text) {
		p.Linef("%s", strings.TrimRight("    "+line, " \n"))
	}
	p.rawf("")
}

// HookAdvice says what the hook does, if one of the agents on this machine lacks it.
func (p *Printer) HookAdvice(present, lacking []*agent.Adapter) {
	p.rawf("")
	switch {
	case len(present) == 0:
		p.Linef("No agent was found on this machine. Once you have one, guard it with:")
		p.Linef("  permc hook install --agent %s --to user", strings.Join(agent.AdapterNames(), "|"))
	case len(lacking) == 0:
		p.Linef("Each agent on this machine has the hook.")
		return
	}
	p.Linef("An agent obeys these rules only through permc's hook. The hook enforces deny and ask rules.")
	p.Linef("Allow rules spare prompts only if it is installed with --approve, where the agent has a safe way.")
}

// InstallCommands lists the commands that would guard some agents, and then how to check the result.
func (p *Printer) InstallCommands(agents []*agent.Adapter) {
	if len(agents) > 0 {
		p.rawf("\nTo install the hook:")
	}
	for _, a := range agents {
		command := "permc hook install --agent " + a.Name + " --to user"
		if a.Hooks.AtPrompt != "" {
			command += " --approve"
		}
		p.rawf("  %s", p.paint(bold, command))
	}
	p.rawf("\n'permc doctor' checks that you are protected.")
}
