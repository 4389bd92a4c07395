package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/permc/permc/internal/profile"
)

func (a *app) versionCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "version",
		Short:   "Show the version, and the Claude Code version that it predicts",
		Example: "  permc version --format json",
		Args:    cobra.NoArgs,
	}
	format := addFormat(command)
	command.RunE = func(*cobra.Command, []string) error {
		if format.isJSON() {
			return a.writeJSON(map[string]string{"version": version(), "claude_code": profile.HostVersion, "go": runtime.Version()})
		}
		_, err := fmt.Fprintf(a.out, "permc %s (predicts Claude Code %s; %s)\n", version(), profile.HostVersion, runtime.Version())
		return err
	}
	return command
}

// version returns the tag or commit that the Go toolchain stamped into the binary.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
