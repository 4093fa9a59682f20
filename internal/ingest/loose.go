package ingest

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"inquest/internal/bundle"
	"inquest/internal/distro"
	"inquest/internal/facts"
	"inquest/internal/parse/transcript"
)

const looseFormat = "loose files"

func (c *collection) isLoose() bool { return c.layout.format == looseFormat }

// looseLayout is for files that no collector arranged. Its routes match the end
// of a path, since people tar up /var/log or /etc/kubernetes from any depth.
var looseLayout = layout{
	format: looseFormat,
	routes: []route{
		{pattern: at(attemptFiles), take: asLog, read: readAttempt},
		{pattern: at("containers/" + attemptLinks), take: asLog, read: readAttempt},
		{pattern: at("etc/rancher/rke2|k3s/config.yaml"), take: asText},
		{pattern: at("etc/rancher/rke2|k3s/config.yaml.d/*.yaml|*.yml"), take: asText},
		{pattern: at(bundle.ClusterFile), take: asText},
	},
	open:   (*collection).inferTime,
	finish: finishLoose,
}

var looseRoute = route{read: readLoose}

// looseCollections groups the files that are in no collector's layout.
func (in *input) looseCollections(top string, strays []*file, found []*collection) []*collection {
	loose := newCollection(&looseLayout, facts.Source{Bundle: in.name, Path: top})
	loose.ownTicket = top != ""
	all := []*collection{loose}
	var unknown []string
	leftOut := map[string][]string{}
	for _, f := range strays {
		switch in.leaveOutForeign(f); {
		case f.leftOut != "":
			leftOut[f.leftOut] = append(leftOut[f.leftOut], f.source.Path)
		case f.base() == bundle.ClusterFile:
			readClusterFile(loose, f, found)
		case f.sections != nil:
			all = append(all, collectionOfFile(&minikubeLayout, f))
		case f.isDumpStream():
			all = append(all, collectionOfFile(&dumpStreamLayout, f))
		case f.text != "" || f.units != nil || f.config != "" && f.systemPath(f.name) != "" || f.objects != nil && (f.objects.Recognized || f.objects.Problem != nil) || f.isLog():
			loose.adoptLoose(f)
		case f.empty && archiveSuffix.MatchString(f.source.Path):
			in.gap(f.source.Path, "it is empty")
		case !f.empty:
			unknown = append(unknown, f.source.Path)
		}
	}
	if len(unknown) > 0 && (in.queue || len(found)+len(all)+len(loose.files) > 1) {
		in.gap(unknown[0], "not recognised, and left out"+others(len(unknown)-1))
	}
	for reason, paths := range leftOut {
		in.gap(paths[0], "left out"+others(len(paths)-1)+": "+reason)
	}
	markRecords(loose.files)
	return all
}

func collectionOfFile(l *layout, f *file) *collection {
	c := newCollection(l, f.source)
	c.claim(f, len(f.name)-1)
	return c
}

func others(n int) string {
	switch n {
	case 0:
		return ""
	case 1:
		return ", with one other file"
	}
	return fmt.Sprintf(", with %d other files", n)
}

func (f *file) isLog() bool {
	return slices.ContainsFunc(f.logs, func(s scanned) bool {
		return f.kubernetes || len(f.name) > 1 && !f.empty && path.Ext(f.base()) == ".log" || f.failure != "" && !f.absent() || s.pod != nil || s.LooksLikeLog()
	})
}

func (c *collection) adoptLoose(f *file) {
	for i, r := range c.layout.routes {
		if depth, ok := r.pattern.find(f.name); ok {
			c.adopt(f, depth, &c.layout.routes[i])
			return
		}
	}
	c.adopt(f, 0, &looseRoute)
}

func readLoose(c *collection, f *file) {
	whole := c.addObjects(f)
	if !c.addDocuments(f, pathOnNode(f)) && whole && f.text == "" && len(f.objects.Items)+len(f.logs) == 0 {
		c.gap(f.source.Path, "holds no object that any rule reads")
	}
	c.addPKI(f, pathOnNode(f))
	c.addProcesses(f)
	c.addUnit(f, pathOnNode(f))
	c.addServerVersion(f)
	c.addUnitStates(f)
	if !f.isLog() {
		return
	}
	if f.warning != "" {
		c.gap(f.source.Path, f.warning)
	}
	for _, section := range f.logs {
		if section.pod != nil {
			c.addSection(f, section, *section.pod)
		} else {
			c.addSection(f, section, f.looseLog())
		}
	}
}

var systemPath = regexp.MustCompile(`(?:^|/)((?:etc|var/lib|var/snap|opt)/.+)$`)

// pathOnNode is where a loose file was, if its folders tell, and otherwise its name.
func pathOnNode(f *file) string {
	if parts := systemPath.FindStringSubmatch(f.source.Path); parts != nil {
		return "/" + parts[1]
	}
	if strings.HasSuffix(f.source.Bundle, "/"+f.source.Path) {
		return f.source.Bundle
	}
	return f.source.Path
}

// finishLoose names a single file's format by what it gave.
func finishLoose(c *collection) {
	for _, d := range distro.Supervisors() {
		c.addMergedConfig(d.Name, at(path.Dir(d.Paths.Config)[1:]+"/**"), func(f *file) string { return "/" + strings.Join(f.rel, "/") })
	}
	if len(c.files) != 1 {
		return
	}
	f, found := c.files[0], &c.facts
	c.Source = f.source
	switch {
	case len(found.Kubeconfigs) > 0:
		c.Format = "kubeconfig"
	case len(found.PKIFiles) > 0:
		c.Format = "certificate or key"
	case slices.ContainsFunc(c.objects, func(set objectSet) bool { return slices.ContainsFunc(set.items, isLive) }) || len(found.ServerVersions) > 0:
		c.Format = "kubectl output"
	case len(found.Launches) > 0:
		c.Format = cmp.Or(launchFormats[found.Launches[0].Kind], "configuration")
	case len(found.Logs) > 0:
		c.Format = "log"
	default:
		c.Format = "manifest"
	}
	if slices.ContainsFunc(strings.Split(f.text, "\n"), transcript.IsProcessHeader) {
		c.Format = launchFormats[bundle.Process]
	}
}

var launchFormats = map[bundle.LaunchKind]string{bundle.Manifest: "manifest", bundle.Process: "process list", bundle.Unit: "systemd unit"}
