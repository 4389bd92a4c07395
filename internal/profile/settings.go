package profile

// Settings holds the traits of reading settings files.
type Settings struct{}

var guardSettings = Settings{}

var hostSettings = Settings{}
