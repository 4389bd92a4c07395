package profile

// Commands holds the traits of the knowledge of single commands.
type Commands struct{}

var guardCommands = Commands{}

var hostCommands = Commands{}
