package main

import (
	"github.com/spf13/cobra"

	"github.com/permc/permc/cmd/permc/internal/serve"
)

func (a *app) serveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "serve",
		Short: "Keep sessions for an agent in another language, over JSON-RPC",
		Long: `Serve reads JSON-RPC 2.0 from standard input and answers on standard output, a message a line.
Requests take effect in order, and settings that have changed are read again before each.
It ends when its input does.

Methods: ` + serve.MethodList(),
		Example: `  echo '{"jsonrpc":"2.0","id":1,"method":"decide",` +
			`"params":{"tool_name":"Bash","tool_input":{"command":"ls"}}}' | permc serve
  permc serve --agent-name acme --settings-dir .acme --log audit.jsonl`,
		Args: takesArgs(0, 0, "serve reads requests from standard input, and takes no arguments"),
	}
	config := serve.Config{Flags: a.addAllFlags(command)}
	addClassifier(command, config.Flags)
	flags, options := command.Flags(), &config.Flags.Options
	flags.Func("settings-dir", "your agent's `directory` of settings, in place of .claude", setOnce(&options.SettingsDir))
	flags.Func("protect", "a further protected `path` (repeatable)", appendTo(&options.ProtectedPaths))
	flags.Func("log", "append an audit log to this `file`, as JSON Lines", setOnce(&config.Log))
	flags.StringVar(&config.Agent, "agent-name", "", "your agent's `name`, for the audit log")
	command.RunE = func(*cobra.Command, []string) error {
		return serve.Run(config, flushingReader{a}, a.out)
	}
	return command
}
