package compare

import (
	"fmt"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/internal/program"
)

// NewScope checks the names of the modes, and reads the managed files with those that go with them.
func NewScope(flags *input.Flags, modes, managedPaths []string) (scope permc.DiffScope, err error) {
	if flags.IsGiven("modes") && len(modes) == 0 {
		return scope, fmt.Errorf("--modes: %w", program.UnknownMode(""))
	}
	for _, name := range modes {
		if mode := program.ParseMode(name); mode == 0 || mode == program.Bubble {
			return scope, fmt.Errorf("--modes: %w", program.UnknownMode(name))
		}
		scope.Modes = append(scope.Modes, permc.Mode(name))
	}
	for _, path := range managedPaths {
		file, err := flags.ReadSettings(path)
		if err != nil {
			return scope, fmt.Errorf("--managed-settings: %w", err)
		}
		file.Source = permc.PolicySettings
		scope.Managed = append(scope.Managed, file)
	}
	scope.Managed, err = input.WithCompanions(scope.Managed)
	if err != nil {
		return scope, err
	}
	// Unchanged projects are not compiled, and a bad flag or managed file must not go unseen with them.
	_, err = permc.Compile(flags.Options, scope.Managed...)
	return scope, err
}
