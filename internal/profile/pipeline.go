package profile

// Pipeline holds the traits of the program that the compiler emits.
type Pipeline struct{}

var guardPipeline = Pipeline{}

var hostPipeline = Pipeline{}
