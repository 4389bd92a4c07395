package report

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
)

// finding is what lint or diff tells a CI service, as an annotation or in SARIF. Its texts are masked and escaped.
type finding struct {
	check string
	level permc.Severity
	// title, if it is set, follows the check in an annotation's heading.
	title string
	// message has a line for each part.
	message string
	place   place
	related []relatedPlace
	// identity tells it from the others of its check and file. It stays the same when lines move.
	identity   string
	properties object
	// fix says in words what the edits do.
	fix   string
	edits []permc.TextEdit
}

// check is a kind of finding.
type check struct {
	name          string
	level         permc.Severity
	summary, help string
}

// place is where a finding is. Each part may be missing, if those after it are too.
type place struct {
	file                    string
	line, column, endColumn int
}

type relatedPlace struct {
	place
	message string
}

// annotations writes GitHub Actions workflow commands.
func (p *Printer) annotations(findings []finding) {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	for _, f := range findings {
		level := string(f.level)
		if f.level == permc.SeverityNote {
			level = "notice"
		}
		title := strings.TrimSpace("permc " + f.check + " " + f.title)
		command := fmt.Sprintf("::%s %stitle=%s::%s", level, f.place.properties(), title, data.Replace(f.message))
		p.rawf("%s", withoutLogCommands(command))
	}
}

// properties writes the place for a workflow command, with a comma after each part.
func (p place) properties() string {
	if p.file == "" {
		return ""
	}
	escape := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	text := "file=" + escape.Replace(display.Escape(filepath.ToSlash(RelativePath(p.file)))) + ","
	if p.line > 0 {
		text += fmt.Sprintf("line=%d,", p.line)
	}
	if p.column > 0 {
		text += fmt.Sprintf("col=%d,endColumn=%d,", p.column, p.endColumn)
	}
	return text
}
