package analyzers

import (
	"cmp"
	"net/netip"
	"net/url"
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
	// source and device are a pod's address, and the interface by which its packets reach the node.
	source netip.Addr
	device string
}

// clientPaths are the addresses in components' kubeconfigs and flags.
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

// podPaths lead from the pods of each control-plane node to its apiserver. They pass the node's firewall as another host's would.
func podPaths(v *facts.View) []Path {
	var paths []Path
	for _, server := range v.All(facts.APIServer) {
		host, own, pods := v.Host(server.Node), firstAddress(v, server.Node), runningPods(v, server.Node)
		port, err := strconv.Atoi(server.Flag("secure-port").Value)
		if host == nil || !own.IsValid() || len(pods) == 0 || err != nil {
			continue
		}
		if routes := routesTo(host, pods[0]); len(routes) > 0 {
			paths = append(paths, Path{
				Client: "pods", Server: server.Name, To: server.Node, Host: own.String(), Port: port,
				source: netip.MustParseAddr(pods[0].IP), device: routes[0].Device,
			})
		}
	}
	return paths
}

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
