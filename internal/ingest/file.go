package ingest

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"inquest/internal/facts"
	"inquest/internal/ingest/archive"
	"inquest/internal/ingest/logexport"
	"inquest/internal/ingest/logscan"
	"inquest/internal/parse/kube"
	"inquest/internal/parse/text"
	"inquest/internal/parse/transcript"
)

// docs/inputs.md states these limits.
const (
	maxTextBytes = 32 << 20
	maxTextLines = 1_000_000
	maxHeldBytes = 512 << 20
	maxDepth     = 64
)

// file is what is kept of a member once it has streamed by.
type file struct {
	source facts.Source
	// name is its path's segments, less any suffix for compression. An archive's ends with "!".
	name []string
	// rel is the part of name below its collection's top.
	rel []string

	empty bool
	// cut is set when damage or a limit kept some of it from being read.
	cut bool
	// suspect is set when it came from an archive whose checksum failed.
	suspect bool
	// checksum is set where the file could be part of an Inquest bundle.
	checksum *checksum
	// failure is set when it holds nothing but a command's complaint.
	failure string

	text    string
	objects *kube.List
	// session is the text of a terminal session with the commands that were typed.
	session string
	// config is its text, if it may be a configuration file of a node.
	config string
	// kind is the kind of API object that its path promises.
	kind string
	logs []scanned
	// units are what systemctl status shows in it.
	units []transcript.Status
	// sections are the commands' output in minikube's logs, by their headings.
	sections map[string]string
	// unfetched names the pods whose logs a dump failed to get.
	unfetched []string
	// kubernetes is set when its text sounds like trouble with Kubernetes.
	kubernetes bool
	// record is set for a loose log that a tool gathered, and nobody chose.
	record bool
	// paste is its text, if that is short and it lies where a person may have put it.
	paste string
	// warning says what could not be read of it as a log, and the way out.
	warning string
	// leftOut says why it is no evidence, if it is something that only quotes errors.
	leftOut string
}

// scanned is a log, or one container's section of a dump.
type scanned struct {
	*logscan.Result
	// skipped counts the file's lines before it.
	skipped int
	// pod is set where a dump says whose log it is, and heading in minikube's logs.
	pod     *facts.Log
	heading *heading
}

func (f *file) base() string { return f.name[len(f.name)-1] }

func (f *file) folder() []string { return f.name[:len(f.name)-1] }

var (
	compressionSuffix = regexp.MustCompile(`\.(?:gz|xz|zst|bz2)$`)
	archiveSuffix     = regexp.MustCompile(`(?i)\.(?:zip|tgz|tar(?:\.\w+)?)$`)
)

// nameOf is the name that a member would have if nobody had compressed it.
func nameOf(m archive.Member) []string {
	name := strings.SplitN(m.Path, "/", min(strings.Count(m.Path, "/")+1, maxDepth))
	last := len(name) - 1
	if m.Compressed {
		name[last] = compressionSuffix.ReplaceAllString(name[last], "")
	}
	// One file can be packed in an archive of its own, as in kubelet.log.zip.
	if last > 0 && strings.HasSuffix(name[last-1], "!") && strings.HasPrefix(name[last-1], name[last]+".") {
		name = slices.Delete(name, last-1, last)
	}
	return name
}

func (in *input) readFile(m archive.Member) *file {
	f := &file{source: facts.Source{Bundle: in.name, Path: m.Path}, name: nameOf(m)}
	r, from, covered := treatmentOf(f.name)
	head, err := m.Peek(archive.PeekSize)
	var export *logexport.Export
	if r.take == asJournal {
		r.take, export = asLog, logexport.Detect(head)
	}
	if r.kind != nil {
		f.kind = r.kind(covered)
	}
	if err != nil && r.take != asLog {
		in.keepConfig(f, head)
	}
	if f.empty = len(head) == 0; r.take == skip || r.take == asList && f.kind == "" {
		return f
	}
	var content io.Reader = m
	if !m.Compressed && (from == nil || from == &inquestLayout) {
		f.checksum = newChecksum()
		content = io.TeeReader(m, f.checksum)
	}
	whole := err != nil
	if !isDER(head) {
		head, content = in.encoding.Convert(head, content)
	}
	if f.isWordText() {
		head = wordText(in.hold(f, content))
		content, whole = bytes.NewReader(head), true
	}
	if whole {
		f.failure = failureIn(head, r.take == asLog)
	}
	switch {
	case export != nil:
		in.scanExport(f, export, content)
	case r.take == asLog:
		in.scanRecord(f, head, content)
	case f.failure != "":
		in.keepPaste(f, text.Repair(head))
		in.scanText(f, text.Repair(head), content)
	case r.take == asText:
		f.text = string(text.Unpaste(in.hold(f, content)))
	case r.take == asList && !f.empty:
		in.readObjects(f, text.NewReader(content), !strings.HasSuffix(f.base(), ".yaml"))
	default:
		in.readByContent(f, head, whole, content)
	}
	if f.checksum != nil && !f.cut {
		_, _ = io.Copy(io.Discard, content) // The walker reports damage.
		f.checksum.finish()
	}
	f.cut = f.cut || m.Err() != nil
	if f.cut {
		// A last line that was cut short could pass for another value.
		f.text = f.text[:strings.LastIndexByte(f.text, '\n')+1]
	}
	return f
}

func (in *input) scan(f *file, r io.Reader, section scanned) {
	section.Result, _ = in.scanner.Scan(r) // The walker reports damage.
	f.logs = append(f.logs, section)
}

// hold reads a file into memory, if the limits allow.
func (in *input) hold(f *file, r io.Reader) []byte {
	data, _ := io.ReadAll(io.LimitReader(r, maxTextBytes+1)) // The walker reports damage.
	switch {
	case len(data) > maxTextBytes || bytes.Count(data, []byte("\n")) > maxTextLines:
		in.lose(f.source.Path, fmt.Sprintf("not read: it is over the limit of %d MiB or %d lines for a file that is neither a log nor a list", maxTextBytes>>20, maxTextLines))
	case in.held.Add(int64(len(data))) > maxHeldBytes:
		in.lose(f.source.Path, fmt.Sprintf("not read: the input is over the limit of %d MiB for files that are neither logs nor lists", maxHeldBytes>>20))
	default:
		return data
	}
	f.cut = true
	return nil
}

// Collectors send a command's errors to the same file as its output.
var (
	// fetchFailure is what kubectl logs and journalctl print in place of a log.
	fetchFailure = regexp.MustCompile(`^(?:Error from server|Unable to connect to the server: |The connection to the server .* was refused` +
		`|unable to retrieve container logs for |Request log error: |error: You must be logged in to the server|error: a container name must be specified` +
		`|[EW]\d{4} \S+ +\d+ memcache\.go:|Defaulted container "|-- (?:No entries --|Logs begin at |Journal begins at )|No journal files were found` +
		`|.*: command not found$|timeout: failed to run command)`)
	commandFailure = regexp.MustCompile(`^(?:[Ee]rror: |No resources found|FATA\[|time="[^"]*" level=(?:fatal|error) |Could not (?:open|read) |[Uu]nable to load certificate` +
		`|[\w./-]+: .*(?:No such file or directory|Permission denied)$)`)
)

// failureIn returns the last line of a file that holds only such errors.
func failureIn(content []byte, isLog bool) string {
	last := ""
	const longest = 8 << 10
	if len(content) > longest || bytes.HasPrefix(content, []byte("{")) || bytes.HasPrefix(content, []byte("[{")) {
		return ""
	}
	for line := range bytes.Lines(text.Repair(content)) {
		if line = bytes.TrimSpace(line); len(line) == 0 {
			continue
		}
		if !fetchFailure.Match(line) && (isLog || !commandFailure.Match(line)) {
			return ""
		}
		last = string(line)
	}
	return last
}

// absent says whether the file's failure means only that there was nothing to collect.
func (f *file) absent() bool {
	return slices.ContainsFunc([]string{
		"No resources found", "-- No entries --", "-- Logs begin", "-- Journal begins", "previous terminated container",
		"doesn't have a resource type", "is waiting to start", "Defaulted container",
	}, func(phrase string) bool { return strings.Contains(f.failure, phrase) })
}
