package languages

import "strings"

// PrintfAssigns reports whether a format holds %n, which sets a variable.
func PrintfAssigns(format string) bool {
	for {
		_, rest, found := strings.Cut(format, "%")
		if !found {
			return false
		}
		conversion := strings.TrimLeft(rest, digits+"-+ #.*'$hlLjzt")
		switch {
		case strings.HasPrefix(rest, "%"):
			format = rest[1:]
		case strings.HasPrefix(conversion, "%"): // shells differ on whether this starts another directive
			return strings.Contains(conversion, "n")
		case strings.HasPrefix(conversion, "n"):
			return true
		default:
			format = conversion
		}
	}
}

// DateIsOneWord reports whether a format of date's, without its "+", gives one word that is no option and no glob.
func DateIsOneWord(format string) bool {
	const (
		fields = "aAbBCdDFgGhHIjmMNRsSTuUVwWyY"
		zones  = "zZ" // they may start with a minus
	)
	for i := 0; i < len(format); i++ {
		isFirst := i == 0
		if format[i] != '%' {
			isSeparator := strings.IndexByte("-_.:/", format[i]) >= 0
			if strings.IndexByte(letters+digits, format[i]) < 0 && (isFirst || !isSeparator) {
				return false
			}
			continue
		}
		i++
		if strings.HasPrefix(format[i:], "-") { // no padding
			i++
		}
		if i == len(format) {
			return false
		}
		isZone := strings.IndexByte(zones, format[i]) >= 0
		if strings.IndexByte(fields, format[i]) < 0 && (isFirst || !isZone) {
			return false
		}
	}
	return format != ""
}
