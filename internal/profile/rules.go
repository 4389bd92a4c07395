package profile

// Rules holds the traits of reading rule strings.
type Rules struct{}

var guardRules = Rules{}

var hostRules = Rules{}
