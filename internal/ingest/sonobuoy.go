package ingest

import (
	"bytes"
	"regexp"
	"strings"

	"inquest/internal/facts"
	"inquest/internal/parse/kube"
)

var sonobuoyLayout = layout{
	format:  "Sonobuoy results",
	markers: []pattern{at("meta/query-time.json"), at("resources/cluster/core_v1_nodes.json|Nodes.json")},
	routes: []route{
		{pattern: at("serverversion.json"), take: asText, read: readGitVersion},
		{pattern: at("meta/run.log"), read: func(*collection, *file) {}}, // It dates the collection.
		{pattern: at("meta/config.json"), take: asText},
		{pattern: at("resources/cluster/*.json"), take: asList, kind: sonobuoyKind, read: readSonobuoyList},
		{pattern: at("resources/ns/*/*.json"), take: asList, kind: sonobuoyKind, read: readSonobuoyList},
		{pattern: at("podlogs/*/*/logs/*.txt"), take: asLog, read: func(c *collection, f *file) {
			c.addLog(f, podLog(f.rel[1], f.rel[2], stem(f.base())))
		}},
		{pattern: at("plugins/systemd-logs/results/*/systemd_logs"), take: asJournal, read: readSonobuoyJournal},
		{pattern: at("plugins/systemd_logs/results/*"), take: asJournal, read: readSonobuoyJournal},
		{pattern: at("plugins/e2e/results/**"), take: skip},
		{pattern: at("servergroups.json")},
	},
	open:   openSonobuoy,
	finish: finishSonobuoy,
}

// sonobuoyKind reads GROUP_VERSION_RESOURCE.json, or the Resource.json of older versions.
func sonobuoyKind(name []string) string {
	parts := strings.Split(stem(name[len(name)-1]), "_")
	if len(parts) == 3 && parts[0] != "core" {
		return kube.KindOf(parts[2] + "." + parts[0])
	}
	return kube.KindOf(parts[len(parts)-1])
}

var (
	sonobuoyOwn       = regexp.MustCompile(`^(?:(?:heptio-)?sonobuoy|e2e-tests-.+)$`)
	sonobuoyNamespace = regexp.MustCompile(`^(?:resources/ns|podlogs)/([^/]+)/`)
)

// openSonobuoy leaves out Sonobuoy's own namespace and those that its tests make, in which they break things on purpose.
func openSonobuoy(c *collection) {
	c.inferTime()
	ofTests := map[string]bool{}
	if list := c.byName["resources/cluster/core_v1_namespaces.json"]; list != nil && list.objects != nil {
		for _, namespace := range list.objects.Items {
			ofTests[namespace.Name] = bytes.Contains(namespace.JSON(), []byte(`"e2e-run":`))
		}
	}
	for i, f := range c.files {
		namespace := captured(sonobuoyNamespace, strings.Join(f.rel, "/"))
		if ofTests[namespace] || sonobuoyOwn.MatchString(namespace) {
			c.routes[i] = &route{}
		}
	}
}

func readSonobuoyList(c *collection, f *file) {
	switch {
	case f.kind == "":
	case f.rel[1] == "cluster":
		c.whole[f.kind] = c.addList(f)
	case c.addList(f):
		c.cover(f.kind, f.rel[2])
	}
}

func readSonobuoyJournal(c *collection, f *file) {
	c.addLog(f, facts.Log{OnNode: facts.OnNode{Node: f.rel[3]}})
}

var unfiltered = regexp.MustCompile(`"LabelSelector": ?""`)

// finishSonobuoy takes a list that has no file for empty, since Sonobuoy writes none then.
func finishSonobuoy(c *collection) {
	if !unfiltered.MatchString(c.text("meta/config.json")) {
		clear(c.whole)
		clear(c.covered)
	}
	written, read := map[[2]string]bool{}, map[string]bool{}
	for i, f := range c.files {
		if f.rel[0] == "resources" && f.rel[1] == "ns" {
			written[[2]string{f.kind, f.rel[2]}], read[f.rel[2]] = true, c.routes[i].read != nil
		}
	}
	var namespaces []string
	for _, namespace := range c.names("Namespace") {
		if isRead, queried := read[namespace]; isRead || !queried {
			namespaces = append(namespaces, namespace)
		}
		for kind := range c.covered {
			if read[namespace] && !written[[2]string{kind, namespace}] && !c.lostFiles {
				c.cover(kind, namespace)
			}
		}
	}
	c.completeIn(namespaces)
}
