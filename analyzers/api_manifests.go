package analyzers

import (
	"net/url"
	"path"
	"slices"
	"strconv"

	"inquest/internal/bundle"
	"inquest/internal/distro"
	"inquest/internal/facts"
)

// MissingManifest is a control-plane component that a node neither declares nor runs, while it declares the others as static pods.
type MissingManifest struct {
	Proof
	// Node is the node's name.
	Node string `json:"node"`
	// Name is the component's.
	Name string `json:"name"`
	// Folder holds the manifests of the others.
	Folder string `json:"folder"`
	// Others are the names of those.
	Others []string `json:"others"`
}

func missingManifests(v *facts.View) []MissingManifest {
	var missing []MissingManifest
	for _, host := range v.Hosts {
		// Other distributions can turn single components off.
		if v.DistributionOn(host.Node) != distro.Kubeadm || !slices.Contains(host.Read, "manifests") || !slices.Contains(host.Read, "processes") || len(host.BadManifests) > 0 {
			continue
		}
		found := MissingManifest{Node: host.Node}
		var absent []string
		for _, name := range facts.ControlPlane {
			switch c := v.Component(host.Node, name); {
			// Without a launch, Manifest is only where the file should be.
			case c != nil && c.Declared != nil && c.Manifest != "":
				found.Folder, found.Others = path.Dir(c.Manifest), append(found.Others, name)
				found.add(c.Cite())
			case c != nil && (c.Declared != nil || c.State == facts.Running):
			case name != facts.EtcdServer || callsOwnEtcdInVain(v, host):
				absent = append(absent, name)
			}
		}
		// One manifest alone is that of a node for etcd, or a leftover.
		if len(found.Others) < 2 {
			continue
		}
		for _, name := range absent {
			found.Name = name
			missing = append(missing, found)
		}
	}
	return missing
}

// callsOwnEtcdInVain is true when a node's apiserver has only one etcd, on that node, and nothing listens there.
func callsOwnEtcdInVain(v *facts.View, host facts.Host) bool {
	endpoints := v.ComponentOrGuess(host.Node, facts.APIServer).Flag("etcd-servers").Values
	if len(endpoints) != 1 || nodeBehind(v, host.Node, endpoints[0]) != host.Node {
		return false
	}
	asked, err := url.Parse(endpoints[0])
	return err == nil && !slices.ContainsFunc(host.Listeners, func(l bundle.Listener) bool { return strconv.Itoa(l.Port) == asked.Port() })
}
