package doctor

import (
	"slices"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/settings"
)

// HasHook reports whether permc's hook is in an agent's own files, sound or not. It runs nothing.
func HasHook(a *agent.Adapter, places settings.Places) bool {
	return slices.ContainsFunc(examine(a, places).hooks, func(h installed) bool { return !h.borrowed })
}
