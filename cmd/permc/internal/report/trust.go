package report

// Trust says what has become of the trust in a project.
func (p *Printer) Trust(project string, trusted, changed bool) {
	switch {
	case p.IsJSON():
		p.JSON(object{"project": project, "trusted": trusted, "changed": changed})
	case trusted && changed:
		p.Linef("trusted %s", project)
	case trusted:
		p.Linef("already trusted: %s", project)
	case changed:
		p.Linef("no longer trusted: %s", project)
	default:
		p.Linef("not trusted: %s", project)
	}
}

// TrustedProjects lists the record of trust.
func (p *Printer) TrustedProjects(projects []string) {
	if p.IsJSON() {
		p.JSON(object{"projects": list(projects)})
		return
	}
	for _, project := range projects {
		p.Linef("%s", project)
	}
}
