package collect

import (
	"context"
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"inquest/internal/bundle"
	"inquest/internal/collect/hostfs"
	"inquest/internal/component"
	"inquest/internal/distro"
	"inquest/internal/parse/launch"
	"inquest/internal/redact"
)

var (
	looksLikePod = regexp.MustCompile(`\bcontainers"?:`)
	holdsData    = regexp.MustCompile(`\bkind"?: *["']?(Secret|ConfigMap|HelmChart)`)
)

// readStaticPods reads every file that the kubelet would load, whatever its extension.
func (t *task) readStaticPods(context.Context) {
	folders := t.node.paths(component.Kubelet, "pod-manifest-path")
	// The kubelet's own setting may be the fault.
	if !slices.ContainsFunc(folders, t.mayHoldFiles) || t.distribution().SupervisesApart() && !t.node.runs(component.Kubelet) {
		folders = t.node.usualPath(func(p distro.Paths) string { return p.Manifests })
	}
	bad, complete := map[string]string{}, true
	for _, folder := range folders {
		names, err := t.fs.List(folder)
		if info, statErr := t.fs.Stat(folder); statErr == nil && info.Mode().IsRegular() {
			names, err = []string{folder}, nil // the flag may name one file
		}
		if err != nil && !hostfs.Absent(err) {
			t.gap(folder, err)
			complete = false
		}
		for _, name := range names {
			if info, err := t.fs.Stat(name); strings.HasPrefix(path.Base(name), ".") || err == nil && info.IsDir() {
				continue
			}
			file, err := t.load(name)
			if err != nil {
				t.gap(name, err)
				complete = complete && (errors.Is(err, hostfs.ErrNotRegular) || hostfs.Absent(err))
			} else if err := t.addStaticPod(file); err != nil {
				bad[name] = t.redactor.Text(err.Error())
			}
		}
	}
	read := "manifests"
	if !complete {
		read = ""
	}
	t.node.noteHost(read, func(h *bundle.Host) { h.BadManifests = bad })
}

// mayHoldFiles is false for a folder that is empty or not there.
func (t *task) mayHoldFiles(folder string) bool {
	names, err := t.fs.List(folder)
	return len(names) > 0 || err != nil && !hostfs.Absent(err)
}

func (t *task) addStaticPod(file launch.File) error {
	// Anything may be left in this folder. Only in a pod do we know where the secrets are.
	if utf8.Valid(file.Data) && looksLikePod.Match(file.Data) && !holdsData.Match(file.Data) {
		t.keepCopy(file, func(text string) string {
			return t.redactor.Config(redact.Blocks(text, "kubectl.kubernetes.io/last-applied-configuration", "objectset.rio.cattle.io/applied"))
		})
	}
	l, err := launch.StaticPod(file)
	if err == nil {
		launch.AddEtcdVariables(&l)
		t.addLaunch(l)
	}
	return err
}
