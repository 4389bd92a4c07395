package fact

import "strings"

var kindNames = [...]string{"tool", "param", "line", "command", "read", "write", "host", "name"}

var flagNames = [...]string{
	"hidden", "readonly", "inside", "editable", "sandboxed", "mutating", "outside",
	"protected", "critical", "network", "uncertain", "oversized", "interactive", "refused",
}

// String joins the names of the kinds with "|".
func (k Kind) String() string { return joinBits(uint(k), kindNames[:]) }

// String joins the names of the flags with "|".
func (f Flag) String() string { return joinBits(uint(f), flagNames[:]) }

func joinBits(bits uint, names []string) string {
	var set []string
	for i, name := range names {
		if bits&(1<<i) != 0 {
			set = append(set, name)
		}
	}
	return strings.Join(set, "|")
}
