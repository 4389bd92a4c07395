package serve

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/classifier"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/display"
)

const maxSessions = 10_000

// Config is what the command line says.
type Config struct {
	Flags *input.Flags
	Agent string
	Log   string // a file for the audit trail, if any
}

type server struct {
	Config
	methods  []method
	options  permc.SessionOptions
	sessions map[string]*session // the default one has the empty id
	started  int                 // counts the ids that were made up

	artifact  fs.FileInfo // the file of --policy, when it was last loaded
	lastFault string      // of reloading, which is told once
	unapplied error       // why the updates of the answer at hand were not made
}

type session struct {
	*permc.Session
	parent *session
}

func newServer(config Config) (*server, error) {
	s := &server{Config: config, methods: methods(), sessions: map[string]*session{}}
	s.options = permc.SessionOptions{
		Agent: config.Agent, UseCallMode: true, AllowBypass: true, // as in eval, only the settings can ban a mode
		OnError: func(err error) {
			s.unapplied = err
			s.Flags.Warn("%v", err)
		},
	}
	if config.Log != "" {
		path, err := filepath.Abs(config.Log)
		if err != nil {
			return nil, err
		}
		s.options.AuditLog = report.LogFile(path)
		s.Flags.ProtectedPaths = append(s.Flags.ProtectedPaths, path)
	}
	if name := s.Flags.Classifier; name != "" {
		program, err := classifier.Find(name)
		if err != nil {
			return nil, err
		}
		s.options.Classifier, s.options.ClassifierTimeout = program, classifier.SessionTimeout
	}
	s.artifact, _ = os.Stat(s.Flags.Artifact) // loading reports any fault
	policy, err := s.Flags.Load()
	if err != nil {
		return nil, err
	}
	first, err := permc.NewSession(policy, s.options)
	s.sessions[""] = &session{Session: first}
	return s, err
}

// find returns a session, with the settings as they are now. A nil id stands for the default session.
func (s *server) find(id *string) (*session, error) {
	found := s.sessions[""]
	if id != nil {
		found = s.sessions[*id]
		if found == nil || *id == "" { // the default session may have more rights than the one that was meant
			return nil, errorf(codeUnknownSession, "there is no session %q", display.Brief(*id, 80))
		}
	}
	s.refresh(found)
	return found, nil
}

// refresh keeps the last good policy if the new one is broken.
func (s *server) refresh(current *session) {
	var err error
	if s.Flags.UsesArtifact() {
		err = s.reloadArtifact()
	} else {
		err = current.Reload()
	}
	if err == nil {
		s.lastFault = ""
	} else if err.Error() != s.lastFault {
		s.lastFault = err.Error()
		s.Flags.Warn("the last good policy stays in force: %v", err)
	}
}

func (s *server) reloadArtifact() error {
	info, err := os.Stat(s.Flags.Artifact)
	if err != nil {
		return err
	}
	if os.SameFile(info, s.artifact) && info.Size() == s.artifact.Size() && info.ModTime().Equal(s.artifact.ModTime()) {
		return nil
	}
	policy, err := s.Flags.Compile()
	for _, open := range s.sessions {
		if err == nil && open.parent == nil {
			err = open.SetPolicy(policy)
		}
	}
	if err == nil {
		s.artifact = info
	}
	return err
}

// add starts a session with an id of the client's or, if that is empty, with a new one.
func (s *server) add(id string, parent *session, start func(permc.SessionOptions) (*permc.Session, error)) (any, error) {
	if len(s.sessions) > maxSessions {
		return nil, fmt.Errorf("there are %d sessions already: close some", maxSessions)
	}
	if id != "" && s.sessions[id] != nil {
		return nil, fmt.Errorf("there is a session %q already", display.Brief(id, 80))
	}
	for s.sessions[id] != nil {
		s.started++
		id = fmt.Sprintf("session-%d", s.started)
	}
	options := s.options
	options.ID = id
	started, err := start(options)
	if err != nil {
		return nil, err
	}
	s.sessions[id] = &session{started, parent}
	return unmasked{"session": id}, nil
}

// remove ends a session and all below it.
func (s *server) remove(ended *session) {
	for id, open := range s.sessions {
		for above := open; above != nil; above = above.parent {
			if above == ended {
				delete(s.sessions, id)
			}
		}
	}
}
