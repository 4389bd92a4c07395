package profile

// Shell holds the traits of analysing shell syntax.
type Shell struct{}

var guardShell = Shell{}

var hostShell = Shell{}
