package analyzers

import (
	"path"
	"slices"
	"strings"

	"inquest/internal/bundle"
	"inquest/internal/facts"
)

// Drift is a flag whose running value is not the declared one.
type Drift struct {
	Proof
	// Node is the node's name.
	Node string `json:"node"`
	// Component is the program.
	Component facts.Component `json:"component"`
	// Running is the flag as the process has it.
	Running facts.Flag `json:"running"`
	// Declared is the flag as the manifest or unit has it.
	Declared facts.Flag `json:"declared"`
	// Shared is set for a flag that must also be the same on all nodes.
	Shared bool `json:"shared"`
}

func flagDrifts(v *facts.View) []Drift {
	var drifts []Drift
	for _, c := range v.Components {
		if c.Process == nil || c.Declared == nil || c.Name != facts.EtcdServer && !slices.Contains(facts.KubernetesPrograms, c.Name) {
			continue
		}
		for _, name := range differingFlags(c, c.Declared) {
			running, declared := c.FlagIn(c.Process, name), c.FlagIn(c.Declared, name)
			shared := slices.Contains(mustAgree[c.Name], name) || slices.Contains([]string{serviceRangeFlag, issuerFlag, audiencesFlag}, name)
			drifts = append(drifts, Drift{proof(running, declared), c.Node, c, running, declared, shared})
		}
	}
	return drifts
}

// differingFlags names the flags that a component's process provably does not have as a launch declares them.
func differingFlags(c facts.Component, declared *facts.Launch) []string {
	running, written := c.Process.Flags(), declared.Flags()
	if len(running) == 0 || len(written) == 0 {
		// A wrapper script supplies them.
		return nil
	}
	return filter(distinct(slices.Concat(sortedKeys(running), sortedKeys(written))...), func(name string) bool {
		has, wants := c.FlagIn(c.Process, name), c.FlagIn(declared, name)
		// A process list splits a value at its spaces, and a unit's % is systemd's to fill in.
		word := func(flag facts.Flag) string {
			first, _, _ := strings.Cut(flag.Value, " ")
			return strings.Trim(first, `"'`)
		}
		return has.Known && wants.Known && !strings.Contains(wants.Value, "%") && word(has) != word(wants)
	})
}

// DuplicateManifest is a static pod that several files define.
type DuplicateManifest struct {
	Proof
	// Node is the node's name.
	Node string `json:"node"`
	// Pod is NAMESPACE/NAME.
	Pod string `json:"pod"`
	// Component is the program, with Keep as its manifest.
	Component facts.Component `json:"component"`
	// Keep is the file that looks like the real one.
	Keep string `json:"keep"`
	// Extra are the others.
	Extra []string `json:"extra"`
	// Stray names the flags that the extra files have, and Keep lacks or sets otherwise.
	Stray []string `json:"stray"`
	// RunsFrom is the extra file whose arguments the process has, if it does not have Keep's.
	RunsFrom string `json:"runsFrom"`
	// Ignored names the flags of Keep that the process therefore lacks.
	Ignored []string `json:"ignored"`
}

func duplicateManifests(v *facts.View) []DuplicateManifest {
	var all []DuplicateManifest
	for _, c := range v.Components {
		byPod := map[string][]*facts.Launch{}
		for _, launch := range c.Launches {
			if launch.Kind == bundle.Manifest {
				byPod[launch.Pod] = append(byPod[launch.Pod], launch)
			}
		}
		for _, pod := range sortedKeys(byPod) {
			if files := byPod[pod]; len(files) > 1 {
				all = append(all, newDuplicate(c, files))
			}
		}
	}
	return all
}

func newDuplicate(c facts.Component, files []*facts.Launch) DuplicateManifest {
	// A copy gets a longer name: a suffix, a prefix or a date.
	rank := func(l *facts.Launch) int {
		if path.Base(l.File) == path.Base(l.Pod)+".yaml" {
			return 0
		}
		return len(l.File)
	}
	keep := slices.MinFunc(files, func(a, b *facts.Launch) int { return rank(a) - rank(b) })
	found := DuplicateManifest{Proof: Proof{citeAll(files)}, Node: c.Node, Pod: keep.Pod, Component: c, Keep: keep.File}
	found.Component.Manifest = keep.File
	for _, file := range files {
		if file == keep {
			continue
		}
		found.Extra = append(found.Extra, file.File)
		own, kept := file.Flags(), keep.Flags()
		found.Stray = append(found.Stray, filter(sortedKeys(own), func(name string) bool { return !slices.Equal(own[name], kept[name]) })...)
		if c.Process != nil && found.RunsFrom == "" && len(differingFlags(c, file)) == 0 {
			for _, name := range differingFlags(c, keep) {
				found.RunsFrom, found.Ignored = file.File, append(found.Ignored, name)
				found.add(c.FlagIn(c.Process, name).Cite(), c.FlagIn(keep, name).Cite())
			}
		}
	}
	return found
}
