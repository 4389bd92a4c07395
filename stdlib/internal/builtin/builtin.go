// Package builtin holds the specs in stdlib/commands as static data.
// After a change to one, run "go run ./stdlib/internal/spectool generate".
package builtin

import (
	_ "embed" // for the image

	"github.com/permc/permc/stdlib/internal/spec"
)

//go:embed specs.image
var image string

// Table indexes the built-in specs.
var Table = spec.OpenImage(image)
