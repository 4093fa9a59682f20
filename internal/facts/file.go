package facts

import "strings"

// File is a configuration file on a node.
type File struct {
	OnNode
	// Path is its path on the node.
	Path string `json:"path"`
	// Text is all of it, with secrets masked. A file that was cut short, or is over 64 KiB, is not kept.
	Text string `json:"text"`
}

// Cite names the file.
func (f File) Cite() []Evidence { return f.Source.States("file %s", label(f.Path, f.Node)) }

// InPodVolume is true of a path in a pod's volume. The kubelet fills that at each start, and its mount may not be seen from where the collector runs.
func InPodVolume(name string) bool { return strings.Contains(name, "/volumes/kubernetes.io~") }
