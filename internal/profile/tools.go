package profile

// Tools holds the traits of the file, web and agent tools.
type Tools struct{}

var guardTools = Tools{}

var hostTools = Tools{}
