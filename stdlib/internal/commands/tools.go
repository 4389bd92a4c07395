package commands

import (
	"strings"

	"github.com/permc/permc/internal/match"
)

// tools holds the forms of developers' tools that only report. Some are absent because a
// project's files choose the program that answers: yarn, pnpm, cargo, rustc, gradle, mvn.
var tools = []row{
	{names: "node npm bun deno ruby perl php", is: closed | fullNames | inOrder, options: "-v,--version:query", then: alone},
	{names: "python python2 python3 pip pip3", is: closed | fullNames | inOrder, options: "-V,--version:query", then: alone},
	{names: "make gcc g++ cc clang cmake claude", is: closed | fullNames | inOrder, options: "-h,--help,--version:query", then: alone},
	{names: "java javac", is: closed | singleDash | inOrder, options: "-version,--version:query", then: alone},
	{names: "go: version", is: readOnly | closed},
	{names: "go: env", is: readOnly | closed | singleDash, operands: "value...", options: "-json", then: goEnv},

	{names: "tar", is: closed, operands: "text...", then: tar,
		options: "-t,--list:query -v,--verbose,-z,--gzip,-j,-J -f,--file=value " +
			"-I,--use-compress-program,--to-command,--rsh-command,-F,--info-script,--new-volume-script=script"},
	{names: "unzip", is: closed, operands: "peek text...", options: "-l,-t,-v:query -q -d=write", then: checkArchive},
	{names: "zipinfo", is: readOnly, operands: "read text..."},

	{names: "docker", is: closed | fullNames, options: "-v,--version:query -H,--host,-c,--context,--config,-l,--log-level=:unsafe"},
	{names: "docker: ps images logs inspect version info port", is: readOnly | fullNames, operands: "text...", options: dockerOptions},
	{names: "docker: top", is: readOnly | closed | fullNames, operands: "text"}, // further words go to ps
	{names: "docker container: ls logs port", is: readOnly | fullNames, operands: "text...", options: dockerOptions},
	{names: "docker image: ls", is: readOnly | fullNames, operands: "text...", options: dockerOptions},
	{names: "docker network: ls", is: readOnly | fullNames, operands: "text...", options: dockerOptions},
	{names: "docker volume: ls", is: readOnly | fullNames, operands: "text...", options: dockerOptions},
	{names: "docker: compose", is: closed | fullNames, options: "-f,--file=peek -p,--project-name,--profile="},
	{names: "docker compose: ps ls logs images version", is: readOnly | fullNames, operands: "text...", options: dockerOptions},

	{names: "gh", is: closed | fullNames, options: "--version:query"},
	{names: "gh pr: list view diff checks status", is: readOnly | fullNames, operands: "text...", options: githubOptions, then: github},
	{names: "gh issue: list view status", is: readOnly | fullNames, operands: "text...", options: githubOptions, then: github},
	{names: "gh repo: list view", is: readOnly | fullNames, operands: "text...", options: githubOptions, then: github},
	{names: "gh release: list view", is: readOnly | fullNames, operands: "text...", options: githubOptions, then: github},
	{names: "gh workflow: list view", is: readOnly | fullNames, operands: "text...", options: githubOptions, then: github},
	{names: "gh run: view watch", is: readOnly | fullNames, operands: "text...", options: githubOptions, then: github},
	{names: "gh run: list", is: readOnly | fullNames, operands: "text...", options: "-w,--workflow,-b,--branch,--json= -q,--jq=value", then: github},
}

const (
	dockerOptions = "-H,--host,--context,--config,--url,--connection,--identity=:unsafe"
	githubOptions = "-w,--web:unsafe -q,--jq=value --json,--template,--search,--head,--base,--branch="
)

// alone makes a query read-only only as the sole argument.
func alone(c *call) {
	if len(c.words) != 2 {
		c.marks |= unsafe
	}
}

// goEnv prints only variables by name, as the address of a proxy may hold a password.
func goEnv(c *call) {
	if len(c.values) == 0 {
		c.marks |= unsafe
	}
	for _, v := range c.values {
		switch v.text {
		case "GOPATH", "GOROOT", "GOBIN", "GOOS", "GOARCH", "GOVERSION", "GOMOD", "GOWORK", "GOCACHE", "GOMODCACHE", "CGO_ENABLED":
		default:
			c.marks |= unsafe
		}
	}
}

// tar is read-only when it lists a local archive. Its first word needs no dash.
func tar(c *call) {
	for _, w := range c.words[1:] {
		if action, ok := strings.CutPrefix(strings.TrimPrefix(w.Text, "--checkpoint-action="), "exec="); ok {
			c.runScript(action)
		}
	}
	if len(c.words) > 2 && len(c.operands) > 0 && c.operands[0] == 1 {
		letters := c.words[1].Text
		c.out.ReadOnly = match.MadeOf(letters, "tvzjJf") && strings.Contains(letters, "t") && strings.IndexByte(letters, 'f') == len(letters)-1
		c.values = append(c.values, argument{2, c.words[2].Text})
	}
	if !c.out.ReadOnly {
		return
	}
	if len(c.values) != 1 {
		c.marks |= unsafe
	}
	for _, archive := range c.values {
		if strings.Contains(archive.text, ":") || c.words[archive.at].Glob || unknown(archive.text) {
			c.marks |= unsafe
		}
		c.take(read, archive)
	}
}

// checkArchive keeps the listing of an archive to the working directories. Only an option
// before the archive makes unzip list it, and -- negates the option after it.
func checkArchive(c *call) {
	if c.marks&query == 0 {
		return
	}
	if len(c.operands) == 0 || c.operands[0] != len(c.words)-len(c.operands) || count(c.words, "--") > 0 {
		c.marks |= unsafe
	}
	for i := range c.out.Operands {
		c.out.Operands[i].Role &^= Unchecked
	}
}

// github keeps gh from printing the environment, and from sending text to another host,
// which a URL or a HOST/OWNER/REPO would name.
func github(c *call) {
	jq(c)
	for i := 1; i < len(c.words); i++ {
		word, previous := c.words[i].Text, c.words[i-1].Text
		address := strings.TrimPrefix(word, "--repo=")
		isRepository := address != word || IsFlag(c.words[i]) && strings.Contains(word, "R") || c.words[1].Text == "repo" ||
			previous == "--repo" || IsFlag(c.words[i-1]) && strings.HasSuffix(previous, "R")
		if strings.HasPrefix(address, "https://github.com/") || len(c.values) > 0 && c.values[0].at == i {
			continue
		}
		host, path, _ := strings.Cut(address, "/")
		if unknown(address) || strings.Contains(address, "://") || strings.Contains(host, "@") && strings.Contains(host, ":") ||
			strings.Contains(path, "/") && (strings.ContainsAny(host, ".:") || isRepository) {
			c.marks |= unsafe
		}
	}
}
