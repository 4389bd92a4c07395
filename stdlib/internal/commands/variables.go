package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// SafeAssignment reports whether allow rules may skip NAME=value before a command.
func SafeAssignment(name, value string) bool {
	if strings.Contains(value, fact.Unknown) {
		return false
	}
	switch name {
	case "LANG", "LC_ALL", "LC_CTYPE", "LC_TIME":
		return isLocale(value)
	case "NODE_ENV", "CI", "LANGUAGE", "TZ", "TERM", "COLORTERM", "NO_COLOR", "FORCE_COLOR", "COLUMNS",
		"GOOS", "GOARCH", "CGO_ENABLED", "GO111MODULE", "GOEXPERIMENT", "RUST_BACKTRACE", "RUST_LOG",
		"PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE", "PYTEST_DISABLE_PLUGIN_AUTOLOAD",
		"GIT_TERMINAL_PROMPT", "LS_COLORS", "GREP_COLORS", "TIME_STYLE", "DEBIAN_FRONTEND",
		"CHARSET", "LINES", "CLICOLOR", "CLICOLOR_FORCE", "LSCOLORS", "GREP_COLOR", "GCC_COLORS", "BLOCK_SIZE",
		"BLOCKSIZE", "PYTEST_DEBUG", "ANTHROPIC_API_KEY":
		return true
	}
	return false
}

const digits, letters = match.Digits, match.Letters

// isLocale tells a locale's name from a path, from which the C library would load data.
func isLocale(value string) bool {
	name, _, _ := strings.Cut(value, ".")
	return match.MadeOf(name, letters+"_") && match.MadeOf(value, letters+digits+"_.-")
}

// SteersExecution reports whether changing the variable can change what later commands
// run, even if it is not exported again.
func SteersExecution(name string) bool {
	switch name {
	case "PATH", "path", "IFS", "ENV", "CDPATH", "cdpath", "FPATH", "fpath", "HOME", "PWD", "OLDPWD", "SHELL",
		"SHELLOPTS", "BASHOPTS", "GLOBIGNORE", "EXECIGNORE", "POSIXLY_CORRECT", "PROMPT_COMMAND",
		"PS0", "PS1", "PS2", "PS3", "PS4", "ZDOTDIR", "NULLCMD", "READNULLCMD", "HISTFILE", "TMPDIR",
		"PAGER", "MANPAGER", "MANOPT", "EDITOR", "VISUAL", "BROWSER", "LESS", "LESSOPEN", "LESSCLOSE",
		"GCONV_PATH", "LOCPATH", "NLSPATH", "GREP_OPTIONS", "RIPGREP_CONFIG_PATH", "TAR_OPTIONS", "AWKPATH", "AWKLIBPATH",
		"NODE_OPTIONS", "NODE_PATH", "PYTHONPATH", "PYTHONHOME", "PYTHONSTARTUP", "PERL5OPT", "PERL5LIB",
		"RUBYOPT", "RUBYLIB", "JAVA_TOOL_OPTIONS", "GOFLAGS", "GOTOOLCHAIN", "RUSTC_WRAPPER", "MAKEFLAGS",
		"XDG_CONFIG_HOME", "SSH_ASKPASS", "DOCKER_HOST", "DOCKER_CONFIG", "KUBECONFIG":
		return true
	}
	for _, prefix := range [...]string{"LD_", "DYLD_", "BASH_", "GIT_", "npm_config_", "NPM_CONFIG_"} {
		if strings.HasPrefix(name, prefix) {
			return name != "GIT_TERMINAL_PROMPT"
		}
	}
	return HoldsCommand(name)
}

// HoldsCommand reports whether a variable's value is a command that programs run.
func HoldsCommand(name string) bool {
	switch name {
	case "PAGER", "MANPAGER", "EDITOR", "VISUAL", "BROWSER", "SSH_ASKPASS", "SUDO_ASKPASS", "SUDO_EDITOR", "RSYNC_RSH",
		"GIT_PAGER", "GIT_EDITOR", "GIT_SEQUENCE_EDITOR", "GIT_EXTERNAL_DIFF", "GIT_ASKPASS", "GIT_SSH", "GIT_SSH_COMMAND",
		"GIT_PROXY_COMMAND", "GH_PAGER", "GH_EDITOR", "GH_BROWSER", "KUBE_EDITOR":
		return true
	}
	return false
}

// PublicVariable reports whether an inherited variable is known to hold no secret.
func PublicVariable(name string) bool {
	switch name {
	case "HOME", "PATH", "PWD", "OLDPWD", "USER", "LOGNAME", "UID", "EUID", "PPID", "HOSTNAME", "SHELL", "SHLVL",
		"TERM", "TERM_PROGRAM", "COLORTERM", "COLUMNS", "LINES", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "TZ",
		"TMPDIR", "EDITOR", "VISUAL", "PAGER", "DISPLAY", "OSTYPE", "HOSTTYPE", "MACHTYPE",
		"RANDOM", "SECONDS", "LINENO", "EPOCHSECONDS", "EPOCHREALTIME", "PIPESTATUS", "BASHPID", "BASH_VERSION", "ZSH_VERSION",
		"CI", "NODE_ENV", "GOPATH", "GOROOT", "GOOS", "GOARCH", "JAVA_HOME", "CARGO_HOME", "VIRTUAL_ENV", "PYTHONPATH",
		"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "CLAUDE_PROJECT_DIR":
		return true
	}
	return false
}

// NamesCredential reports whether the name of an environment variable ends as those of credentials do.
func NamesCredential(name string) bool {
	endings := [...]string{"TOKEN", "SECRET", "PASSWORD", "PASSWD", "APIKEY", "_KEY", "_PASS", "_PAT"}
	return slices.ContainsFunc(endings[:], func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// TurnsOffProgram reports whether an assignment only turns off a pager, or git's editor.
func TurnsOffProgram(name, value string) bool {
	if name == "GIT_EDITOR" || name == "GIT_SEQUENCE_EDITOR" {
		return value == "true" || value == ":"
	}
	isPager := name == "PAGER" || name == "MANPAGER" || strings.HasSuffix(name, "_PAGER")
	return isPager && (value == "cat" || value == "")
}
