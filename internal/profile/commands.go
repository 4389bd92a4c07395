package profile

// Commands holds the traits of the knowledge of single commands.
type Commands struct {
	// PlainValues is true if a harmless variable is skipped only when its value is one plain word.
	PlainValues bool
}

var guardCommands = Commands{}

var hostCommands = Commands{PlainValues: true}
