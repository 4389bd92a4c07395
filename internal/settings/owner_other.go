//go:build !unix

package settings

func ownedByAnother(string) bool { return false }
