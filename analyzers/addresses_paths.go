package analyzers

import (
	"cmp"
	"net/netip"
	"net/url"
	"path"
	"slices"
	"strconv"

	"inquest/internal/bundle"
	"inquest/internal/component"
	"inquest/internal/facts"
)

// Path is a connection that one of the cluster's programs must be able to make.
type Path struct {
	// Client is the program that makes it, "pods", or empty for the pod network.
	Client string `json:"client"`
	// From is its node, or empty for any.
	From string `json:"from"`
	// Server is the program that it calls, or empty for the pod network.
	Server string `json:"server"`
	// To is that one's node, if the address is a node's own.
	To string `json:"to"`
	// Host is the name or the address that is called.
	Host string `json:"host"`
	// Port is the port that is called.
	Port int `json:"port"`
	// UDP is unset for TCP.
	UDP bool `json:"udp"`
	// File is the file, or the ConfigMap, that gives the address.
	File string `json:"file"`

	evidence []facts.Evidence
	// source and via are a pod's address, and the node behind whose bridge it is.
	source netip.Addr
	via    string
}

// clientPaths are the addresses in kubeconfigs and in components' flags.
func clientPaths(v *facts.View) []Path {
	var paths []Path
	add := func(p Path, server string, from facts.Citable) {
		if u, err := url.Parse(server); err == nil && u.Hostname() != "" && !facts.Hidden(server) {
			p.Host, p.evidence = u.Hostname(), from.Cite()
			p.Port, _ = strconv.Atoi(cmp.Or(u.Port(), "443"))
			p.To = v.NodeAt(resolve(v, p.From, p.Host).String())
			if resolve(v, p.From, p.Host).IsLoopback() {
				p.To = p.From
			}
			paths = append(paths, p)
		}
	}
	for _, c := range v.Components {
		if kubeconfig := v.Kubeconfig(c.Node, c.Path("kubeconfig")); kubeconfig != nil {
			add(Path{Client: c.Name, From: c.Node, Server: facts.APIServer, File: kubeconfig.Path}, kubeconfig.Server, *kubeconfig)
		}
	}
	for _, config := range v.Kubeconfigs {
		// An administrator's file counts only if it is for this cluster.
		if slices.Contains([]string{"config", "admin.conf"}, path.Base(config.Path)) &&
			vouches(v.CertsIn(config.Node, config.CA), certsOf(v, nearest(v, config.Node, facts.APIServer), "tls-cert-file")) == yes {
			add(Path{Client: "kubectl", From: config.Node, Server: facts.APIServer, File: config.Path}, config.Server, config)
		}
	}
	for _, setting := range v.SettingsOf(facts.KubeProxyServer) {
		for _, server := range setting.Values {
			add(Path{Client: facts.KubeProxy, Server: facts.APIServer, File: "ConfigMap " + setting.Ref()}, server, setting)
		}
	}
	for _, c := range v.All(facts.APIServer) {
		flag := c.Flag("etcd-servers")
		for _, server := range flag.Values {
			add(Path{Client: c.Name, From: c.Node, Server: facts.EtcdServer, File: flag.File}, server, flag)
		}
	}
	for _, member := range v.All(facts.EtcdServer) {
		flag := member.Flag("initial-advertise-peer-urls")
		for _, peer := range v.All(facts.EtcdServer) {
			if peer.Node != member.Node && len(flag.Values) > 0 {
				add(Path{Client: peer.Name, From: peer.Node, Server: member.Name, File: flag.File}, flag.Values[0], flag)
			}
		}
	}
	return paths
}

// nodePaths are those that no setting spells out: from an apiserver to each kubelet, and between the ends of an overlay network.
func nodePaths(v *facts.View) []Path {
	var paths []Path
	for _, host := range v.Hosts {
		own := firstAddress(v, host.Node)
		if !own.IsValid() {
			continue
		}
		at := slices.IndexFunc(v.Nodes, func(n facts.Node) bool { return n.Name != host.Node && runsAPIServer(v, n) })
		if at < 0 {
			at = slices.IndexFunc(v.Nodes, func(n facts.Node) bool { return runsAPIServer(v, n) })
		}
		if at >= 0 {
			for _, socket := range filter(host.Listeners, func(l bundle.Listener) bool { return l.Port == kubeletPort }) {
				paths = append(paths, Path{Client: facts.APIServer, From: v.Nodes[at].Name, Server: facts.Kubelet, To: host.Node, Host: own.String(), Port: socket.Port})
			}
		}
		if at := slices.IndexFunc(v.Nodes, func(n facts.Node) bool { return n.Name != host.Node }); at >= 0 {
			for _, socket := range host.UDPListeners {
				if slices.ContainsFunc(component.OnPort(socket.Port, true), func(c component.Component) bool { return c.PodNetwork }) {
					paths = append(paths, Path{From: v.Nodes[at].Name, To: host.Node, Host: own.String(), Port: socket.Port, UDP: true})
				}
			}
		}
	}
	return paths
}

// podPaths lead from the pods behind a node's bridge to its apiserver and its DNS pod. Other networks may bypass the firewall.
func podPaths(v *facts.View) []Path {
	var paths []Path
	for i, host := range v.Hosts {
		pods := filter(runningPods(v, host.Node), func(pod *facts.Pod) bool {
			routes := routesTo(&v.Hosts[i], pod)
			return len(routes) > 0 && routes[0].Device == podBridge
		})
		if len(pods) == 0 {
			continue
		}
		from := Path{Client: "pods", source: netip.MustParseAddr(pods[0].IP), via: host.Node}
		if server, own := v.Component(host.Node, facts.APIServer), firstAddress(v, host.Node); server != nil && own.IsValid() {
			p := from
			p.Server, p.To, p.Host = server.Name, host.Node, own.String()
			if p.Port, _ = strconv.Atoi(server.Flag("secure-port").Value); p.Port != 0 {
				paths = append(paths, p)
			}
		}
		if dns := slices.IndexFunc(pods, isDNSPod); dns >= 0 && host.Sysctls[bridgeSysctl] == "1" {
			from.Server, from.Host, from.Port, from.UDP = component.CoreDNS, pods[dns].IP, dnsPort, true
			paths = append(paths, from)
		}
	}
	return paths
}

func isDNSPod(pod *facts.Pod) bool {
	known, _ := component.OfPod(pod.Name)
	return known.Name == component.CoreDNS && component.IsSystemNamespace(pod.Namespace)
}

const dnsPort = 53

const kubeletPort = 10250

func runsAPIServer(v *facts.View, n facts.Node) bool {
	return n.ControlPlane || v.Component(n.Name, facts.APIServer) != nil
}

// firstAddress is a Node's own, or else invalid.
func firstAddress(v *facts.View, name string) (address netip.Addr) {
	if node := v.Node(name); node != nil && len(node.Addresses) > 0 {
		address, _ = netip.ParseAddr(node.Addresses[0])
	}
	return address
}

func lookupOn(v *facts.View, node, name string) bundle.Lookup {
	if host := v.Host(node); host != nil {
		if at := slices.IndexFunc(host.Lookups, func(l bundle.Lookup) bool { return l.Name == name }); at >= 0 {
			return host.Lookups[at]
		}
	}
	return bundle.Lookup{}
}

// resolve is the address that a host stands for on a node, or else invalid.
func resolve(v *facts.View, node, host string) netip.Addr {
	address, _ := netip.ParseAddr(append(lookupOn(v, node, host).Addresses, host)[0])
	return address
}
