package ingest

import (
	"cmp"

	"inquest/internal/facts"
)

// merge makes one cluster of the collections, which come newest first.
func merge(collections []*collection, gaps []facts.Gap) *facts.Cluster {
	setAsideOlderCopies(collections)
	cluster := &facts.Cluster{Gaps: gaps}
	var kept []*collection
	for _, c := range collections {
		cluster.Inputs = append(cluster.Inputs, c.Input)
		if c.SetAside != "" {
			cluster.Gaps = append(cluster.Gaps, facts.Gap{Bundle: c.Source.Bundle, Path: c.Source.Path, Reason: "set aside: " + c.SetAside})
			continue
		}
		kept = append(kept, c)
		appendFacts(cluster, &c.facts)
		if cluster.Now.IsZero() {
			cluster.Now = c.CollectedAt
		}
	}
	mergeObjects(cluster, kept)
	addOpenShiftFlags(cluster)
	dropSuspectFacts(cluster, kept)
	cluster.Distribution = commonDistribution(kept, cluster.Launches)
	placeLooseLaunches(cluster)
	nameLooseLogs(cluster, kept)
	placePodLogs(cluster)
	sortFacts(cluster)
	cluster.Logs = dropRepeats(cluster.Logs)
	return cluster
}

// newestFirst puts loose files last, since their times say only when something happened.
func newestFirst(a, b *collection) int {
	return cmp.Or(compareBools(a.isLoose(), b.isLoose()), b.CollectedAt.Compare(a.CollectedAt), compareSources(a.Source, b.Source), cmp.Compare(a.Format, b.Format))
}

func appendFacts(to, from *facts.Cluster) {
	to.Gaps = append(to.Gaps, from.Gaps...)
	to.Hosts = append(to.Hosts, from.Hosts...)
	to.Launches = append(to.Launches, from.Launches...)
	to.PKIFiles = append(to.PKIFiles, from.PKIFiles...)
	to.Kubeconfigs = append(to.Kubeconfigs, from.Kubeconfigs...)
	to.ServedCerts = append(to.ServedCerts, from.ServedCerts...)
	to.EncryptionConfigs = append(to.EncryptionConfigs, from.EncryptionConfigs...)
	to.Containers = append(to.Containers, from.Containers...)
	to.Etcd = append(to.Etcd, from.Etcd...)
	to.APIProbes = append(to.APIProbes, from.APIProbes...)
	to.ServerVersions = append(to.ServerVersions, from.ServerVersions...)
	to.Files = append(to.Files, from.Files...)
	if len(to.Logs) == 0 {
		// One bundle may have very many, and nothing reads the collection's after the merge.
		to.Logs = from.Logs
	} else {
		to.Logs = append(to.Logs, from.Logs...)
	}
}
