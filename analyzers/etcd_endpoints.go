package analyzers

import (
	"cmp"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"inquest/internal/bundle"
	"inquest/internal/facts"
)

// EtcdEndpointFault is an apiserver that is not told where etcd really is.
type EtcdEndpointFault struct {
	Proof
	// Node is the node's name.
	Node string `json:"node"`
	// Process is the apiserver.
	Process facts.Component `json:"process"`
	// Given is its --etcd-servers, which may be empty.
	Given string `json:"given"`
	// Differs is scheme, port or host: the first part in which its first endpoint is wrong.
	Differs string `json:"differs"`
	// Right is where an etcd of the inputs does listen, or empty when none is known.
	Right string `json:"right"`
}

// fewFlags is as many as a launch can have that was not read whole, such as one behind a wrapper script.
const fewFlags = 5

func etcdEndpointFaults(v *facts.View) []EtcdEndpointFault {
	failing := map[string]bool{}
	for _, outage := range controlPlaneOutages(v) {
		failing[outage.Node] = failing[outage.Node] || outage.Name == facts.APIServer
	}
	for _, probe := range failedAPIProbes(v) {
		failing[probe.Process.Node] = true
	}
	var faults []EtcdEndpointFault
	for _, c := range v.All(facts.APIServer) {
		given := c.Flag("etcd-servers")
		if c.Ready || !failing[c.Node] || !given.Known || len(given.Values) == 0 && len(c.Flags) <= fewFlags {
			continue
		}
		differences := pluck(given.Values, func(endpoint string) string { return etcdEndpointDiffers(v, c.Node, endpoint) })
		if slices.Contains(differences, "") {
			continue
		}
		fault := EtcdEndpointFault{Proof: proof(given), Node: c.Node, Process: c, Given: given.Value, Differs: cmp.Or(differences...)}
		members := v.All(facts.EtcdServer)
		if own := v.Component(c.Node, facts.EtcdServer); own != nil {
			members = []facts.Component{*own}
		}
		var right []string
		for _, member := range members {
			right = append(right, etcdClientURL(member, c.Node))
			fault.add(member.Flag("listen-client-urls").Cite())
		}
		fault.Right = strings.Join(distinct(right...), ",")
		faults = append(faults, fault)
	}
	return faults
}

// etcdEndpointDiffers is "" when the endpoint leads to an etcd, or may.
func etcdEndpointDiffers(v *facts.View, from, endpoint string) string {
	asked, err := url.Parse(endpoint)
	if err != nil || asked.Scheme != "http" && asked.Scheme != "https" {
		return ""
	}
	node := nodeBehind(v, from, endpoint)
	if node == "" {
		return strangeEtcdHost(v, from, asked.Hostname())
	}
	member := v.Component(node, facts.EtcdServer)
	if member == nil || !member.Flag("listen-client-urls").Set || !member.Flag("listen-client-urls").Known {
		return ""
	}
	differs, hostServed := "port", false
	for _, text := range member.Flag("listen-client-urls").Values {
		switch listen, err := url.Parse(text); {
		case err != nil:
			return ""
		case listen.Port() != asked.Port():
			hostServed = hostServed || listen.Hostname() == asked.Hostname()
		case listen.Scheme != asked.Scheme:
			differs = "scheme"
		case sameListenHost(listen.Hostname(), asked.Hostname()):
			return ""
		default:
			differs = "host"
		}
	}
	if host := v.Host(node); host != nil && slices.ContainsFunc(host.Listeners, func(l bundle.Listener) bool {
		// A proxy may stand in front of etcd.
		return strconv.Itoa(l.Port) == asked.Port() && l.Program != "" && l.Program != facts.EtcdServer
	}) {
		return ""
	}
	if differs == "host" && hostServed {
		return "port"
	}
	return differs
}

// strangeEtcdHost is "host" for an IP address that the healthy etcd beside the apiserver knows no member at.
func strangeEtcdHost(v *facts.View, from, host string) string {
	own := slices.IndexFunc(v.Etcd, func(e facts.Etcd) bool { return e.Node == from && e.Health == "healthy" && len(e.Members) > 0 })
	if _, err := netip.ParseAddr(host); err != nil || own < 0 {
		return ""
	}
	for _, member := range v.Etcd[own].Members {
		for _, text := range member.ClientURLs {
			if listed, err := url.Parse(text); err != nil || sameListenHost(listed.Hostname(), host) {
				return ""
			}
		}
	}
	return "host"
}

// sameListenHost gives a name the benefit of the doubt, since nothing here can resolve it.
func sameListenHost(listen, asked string) bool {
	bound, boundErr := netip.ParseAddr(listen)
	wanted, wantedErr := netip.ParseAddr(asked)
	return boundErr != nil || wantedErr != nil || bound.IsUnspecified() || bound == wanted
}

// etcdClientURL is where an apiserver on a node should reach a member.
func etcdClientURL(member facts.Component, from string) string {
	if member.Node == from {
		for _, listen := range member.Flag("listen-client-urls").Values {
			if strings.Contains(listen, "//127.0.0.1:") {
				return listen
			}
		}
	}
	return member.Flag("advertise-client-urls").Value
}
