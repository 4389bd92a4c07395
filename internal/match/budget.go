package match

// Budget counts the steps that a search may still take. A step is a few nanoseconds of work.
// A nil Budget has no end.
type Budget int

// Take uses up steps, and reports whether the budget had them.
func (b *Budget) Take(steps int) bool {
	if b == nil {
		return true
	}
	*b -= Budget(steps)
	return *b >= 0
}

// Spent reports whether a search asked for more steps than there were.
func (b *Budget) Spent() bool { return b != nil && *b < 0 }

// visitor is who wants each match of a lookup, and what it may cost.
type visitor struct {
	found  func(id int32)
	budget *Budget
}
