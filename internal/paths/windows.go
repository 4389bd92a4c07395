package paths

import (
	"slices"
	"strings"
)

func isSeparator(c byte) bool { return c == '/' || c == '\\' }

func hasDrive(name string) bool {
	return len(name) >= 2 && name[1] == ':' && 'a' <= name[0]|0x20 && name[0]|0x20 <= 'z'
}

// cutDevice removes the prefix of a device path: `\\?\`, `\\.\` or `\??\`.
func cutDevice(name string) (string, bool) {
	if len(name) >= 4 && slices.Contains([]string{"//?/", "//./", "/??/"}, slashed(name[:4])) {
		return name[4:], true
	}
	return name, false
}

// fromWindows writes a Windows name with slashes, and its drive as the first directory.
// Git Bash's /c/a is already in that form.
func fromWindows(cwd, name string) string {
	name, _ = cutDevice(name)
	rooted := strings.HasPrefix(name, `\`) && !strings.HasPrefix(name, `\\`)
	name = slashed(name)
	switch {
	case hasDrive(name):
		drive := "/" + strings.ToLower(name[:1])
		if !strings.HasPrefix(name[2:], "/") && strings.HasPrefix(cwd, drive+"/") {
			return cwd + "/" + name[2:] // C:a is relative to that drive's directory
		}
		return drive + "/" + strings.TrimPrefix(name[2:], "/")
	case rooted && len(cwd) >= 2:
		return cwd[:2] + name
	}
	return name
}

func startsWithDriveDir(canonical string) bool {
	return len(canonical) == 2 || len(canonical) > 2 && canonical[2] == '/'
}

func toWindows(canonical string) string {
	if startsWithDriveDir(canonical) {
		canonical = strings.ToUpper(canonical[1:2]) + ":/" + canonical[min(3, len(canonical)):]
	}
	return strings.ReplaceAll(canonical, "/", `\`)
}

// plainWindowsPath returns the file that Windows opens for a canonical path: without
// streams, and without the dots and spaces that end a name.
func plainWindowsPath(canonical string) string {
	names := strings.Split(canonical, "/")
	for i, name := range names {
		name, _, _ = strings.Cut(name, ":")
		names[i] = strings.TrimRight(name, ". ")
	}
	return strings.Join(names, "/")
}

// hasAliasName reports whether a path holds a name that Windows may take for another:
// one that ends in a dot or a space, or a short name like PROGRA~1.
func hasAliasName(canonical string) bool {
	return strings.HasSuffix(canonical, ".") || strings.HasSuffix(canonical, " ") ||
		strings.Contains(canonical, "./") || strings.Contains(canonical, " /") || hasShortName(canonical)
}

func hasShortName(canonical string) bool {
	for i := 1; i < len(canonical); i++ {
		if c := canonical[i]; canonical[i-1] == '~' && '0' <= c && c <= '9' {
			return true
		}
	}
	return false
}

// isWindowsSpecial reports whether a name, as given, may not be the plain file that it looks like.
func isWindowsSpecial(name, canonical string) bool {
	if _, device := cutDevice(name); device || hasDrive(name) && (len(name) == 2 || !isSeparator(name[2])) {
		return true
	}
	stem, _, _ := strings.Cut(strings.ToUpper(canonical[strings.LastIndexByte(canonical, '/')+1:]), ".")
	stem = strings.TrimRight(stem, " ")
	numbered := len(stem) == 4 && (stem[:3] == "COM" || stem[:3] == "LPT") && '0' <= stem[3] && stem[3] <= '9'
	isDevice := numbered || slices.Contains([]string{"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"}, stem)
	return isDevice || strings.Contains(canonical, ":") // a colon names a stream
}
