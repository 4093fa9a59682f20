// Package ingest turns whatever a customer sent into one facts.Cluster.
//
// It works in three steps. Each member of an input is read once, as it streams
// by, into a file: a scanned log, decoded objects, or a small text. When the
// input ends, its markers show which collections it holds, and each layout says
// what its files mean. When all inputs have ended, the collections are merged.
package ingest

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"

	"inquest/internal/facts"
	"inquest/internal/ingest/archive"
	"inquest/internal/ingest/logscan"
	"inquest/internal/parse/kube"
	"inquest/internal/parse/text"
)

// maxWorkers bounds the buffers in use, and so memory, on a machine with many cores.
const maxWorkers = 8

// Options are what Read needs besides the paths.
type Options struct {
	// Scanner looks for the rules' signatures.
	Scanner *logscan.Scanner
	// Encoding is that of the files with no byte order mark.
	Encoding text.Encoding
	// Stdin is read for the path "-".
	Stdin io.Reader
	// Progress, if set, is told what is being read and how far all the
	// inputs have got, as in "cp-1.tar.gz (42%)". Calls do not overlap.
	Progress func(what string)
}

// Read reads files, folders and archives as one cluster, and sets aside those of any other.
// It fails only when none of them is usable; otherwise what is unusable is among the gaps.
func Read(paths []string, o Options) (*facts.Cluster, error) {
	collections, gaps, err := readInputs(paths, o, false)
	if err != nil {
		return nil, err
	}
	return mergeLargest(groupByCluster(collections, likeliestCluster), gaps), nil
}

// ReadAll returns what Read does, and then each cluster that it set aside.
func ReadAll(paths []string, o Options) ([]*facts.Cluster, error) {
	collections, gaps, err := readInputs(paths, o, false)
	if err != nil {
		return nil, err
	}
	groups := groupByCluster(collections, likeliestCluster)
	// The others are merged first, while nothing marks them as set aside.
	others := mergeEach(groups[1:], nil)
	return append([]*facts.Cluster{mergeLargest(groups, gaps)}, others...), nil
}

// ReadClusters returns every cluster that the inputs are from, each as if it had been given alone.
// The inputs may be many customers', so what nothing ties together stays apart.
func ReadClusters(paths []string, o Options) ([]*facts.Cluster, error) {
	collections, gaps, err := readInputs(paths, o, true)
	if err != nil {
		return nil, err
	}
	return mergeEach(groupByCluster(collections, clusterOfTicket), gaps), nil
}

func readInputs(paths []string, o Options, queue bool) (collections []*collection, gaps []facts.Gap, err error) {
	if len(paths) == 0 {
		return nil, nil, errors.New("no input was given")
	}
	scanner, err := o.Scanner.With(runningSignature)
	if err != nil {
		return nil, nil, fmt.Errorf("preparing to scan logs: %w", err)
	}
	inputs := nameInputs(paths)
	decoder, progress := kube.NewDecoder(), newProgress(inputs, o.Progress)
	workers := make(chan struct{}, min(runtime.GOMAXPROCS(0), maxWorkers))
	// With one place to a core, a core would stand idle whenever the reader of an archive visits a member itself.
	spare := make(chan struct{}, cap(workers)+1)
	var running sync.WaitGroup
	for _, in := range inputs {
		workers <- struct{}{}
		running.Go(func() {
			defer func() { <-workers }()
			in.scanner, in.decoder, in.encoding, in.queue = scanner, decoder, o.Encoding, queue
			count := func(bytes int64) { progress.add(in.name, bytes) }
			in.read(&archive.Walker{Visit: in.visit, Lost: in.lose, Garbled: in.garble, Progress: count, Spare: spare}, o.Stdin)
		})
	}
	running.Wait()

	var refusals []string
	for _, in := range inputs {
		collections = append(collections, in.collections...)
		gaps = append(gaps, in.gaps...)
		if len(in.collections) == 0 {
			refusals = append(refusals, cmp.Or(in.given, in.name)+": "+in.refusal())
		}
	}
	if len(collections) == 0 {
		return nil, nil, errors.New(strings.Join(strings.Fields(few(refusals, "; ")), " "))
	}
	return collections, gaps, nil
}

// few joins the first few of a list, and counts the rest.
func few(list []string, separator string) string {
	const shown = 3
	if len(list) > shown+1 {
		list = append(slices.Clone(list[:shown]), fmt.Sprintf("and %d more", len(list)-shown))
	}
	return strings.Join(list, separator)
}
