package vm

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/permc/permc/internal/program"
)

const (
	latestVersion = 2
	headerSize    = len(program.ArtifactMagic) + 4 + 4
	// maxItems bounds the items of all lists together, and with them the loader's memory.
	maxItems = 1 << 22
)

var (
	errTooLarge     = errors.New("the artifact is over the limit of 64 MiB")
	errTooManyItems = errors.New("the artifact is over the limit of 4,194,304 list items")
)

// Marshal writes a program as an artifact. Equal programs give equal bytes.
func Marshal(prog *program.Program) ([]byte, error) {
	c := codec{version: versionFor(prog)}
	c.program(prog)
	switch {
	case headerSize+len(c.written)+sha256.Size > program.MaxArtifactSize:
		return nil, errTooLarge
	case c.err != nil:
		return nil, c.err
	}
	data := binary.LittleEndian.AppendUint32([]byte(program.ArtifactMagic), c.version)
	data = binary.LittleEndian.AppendUint32(data, uint32(len(c.written)))
	data = append(data, c.written...)
	sum := sha256.Sum256(data)
	return append(data, sum[:]...), nil
}

// Unmarshal reads an artifact, and keeps no reference to the data.
// The program is not yet verified: New does that.
func Unmarshal(data []byte) (*program.Program, error) {
	body, err := unseal(data)
	if err != nil {
		return nil, err
	}
	c, prog := codec{version: versionOf(data), reading: true, rest: string(body)}, &program.Program{}
	c.program(prog)
	if c.rest != "" {
		c.fail("bytes follow the program")
	}
	if c.err != nil {
		return nil, c.err
	}
	return prog, nil
}

func versionOf(data []byte) uint32 {
	return binary.LittleEndian.Uint32(data[len(program.ArtifactMagic):])
}

// unseal checks the header and the checksum, and returns the body.
func unseal(data []byte) ([]byte, error) {
	switch {
	case len(data) > program.MaxArtifactSize:
		return nil, errTooLarge
	case len(data) < headerSize && (program.IsArtifact(data) || bytes.HasPrefix([]byte(program.ArtifactMagic), data)):
		return nil, fmt.Errorf("the artifact is cut short: it has only %d bytes", len(data))
	case !program.IsArtifact(data):
		return nil, errors.New("not a permc artifact: 'permc compile' makes one from settings")
	case !bytes.HasPrefix(data, []byte(program.ArtifactMagic)):
		return nil, errors.New("the artifact's line endings were converted: store and copy it as a binary file")
	}
	numbers := data[len(program.ArtifactMagic):]
	if version := versionOf(data); version == 0 || version > latestVersion {
		return nil, fmt.Errorf("the artifact has format version %d, and this permc reads versions up to %d: "+
			"upgrade permc, or compile it again", version, latestVersion)
	}
	size := int64(headerSize) + int64(binary.LittleEndian.Uint32(numbers[4:])) + sha256.Size
	if int64(len(data)) < size {
		return nil, fmt.Errorf("the artifact is cut short: it has %d of %d bytes", len(data), size)
	}
	sealed := data[:size-sha256.Size]
	if sum := sha256.Sum256(sealed); !bytes.Equal(sum[:], data[len(sealed):]) {
		return nil, errors.New("the artifact was damaged or altered: its checksum does not match")
	}
	return sealed[headerSize:], nil
}
