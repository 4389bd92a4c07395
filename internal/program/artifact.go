package program

import (
	"bytes"
	"crypto/sha256"
)

const (
	// ArtifactMagic starts an artifact. No JSON starts so, and its end shows a conversion of line endings.
	ArtifactMagic = artifactName + "\r\n\n\x00"
	artifactName  = "\x89PERMC"
	// MaxArtifactSize is the most bytes that an artifact may have.
	MaxArtifactSize = 64 << 20
)

// IsArtifact reports whether the data is meant as an artifact, sound or not.
func IsArtifact(data []byte) bool { return bytes.HasPrefix(data, []byte(artifactName)) }

// Origin is a settings file that an artifact was compiled from.
type Origin struct {
	Source Source
	Name   string
	Digest [sha256.Size]byte
}
