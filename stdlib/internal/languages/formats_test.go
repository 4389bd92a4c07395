package languages

import "testing"

func TestPrintfAssigns(t *testing.T) {
	for format, want := range map[string]bool{
		`%s\n`: false, `100%%n`: false, `%-5d%%`: false, `%`: false,
		`%n`: true, `%s%5ln`: true, `%%%n`: true, `%1$n`: true, `%5%%n`: true,
	} {
		if got := PrintfAssigns(format); got != want {
			t.Errorf("PrintfAssigns(%q) = %v, want %v", format, got, want)
		}
	}
}

func TestDateIsOneWord(t *testing.T) {
	for format, want := range map[string]bool{
		"%F": true, "%Y%m%d-%H%M%S": true, "%s": true, "v%-d.%T%z": true,
		"": false, "%F %T": false, "-%F": false, "%z": false, "%Z": false,
		"%c": false, "%e": false, "a*": false, "a%": false,
	} {
		if got := DateIsOneWord(format); got != want {
			t.Errorf("DateIsOneWord(%q) = %v, want %v", format, got, want)
		}
	}
}
