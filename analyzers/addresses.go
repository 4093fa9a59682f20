package analyzers

import (
	"net"
	"net/netip"
	"slices"
	"strconv"

	"inquest/internal/bundle"
	"inquest/internal/facts"
	"inquest/internal/parse/firewall"
	"inquest/internal/parse/iprange"
)

var addressesPack = []Analyzer{
	analyzer("closedPaths", "The connections between the cluster's own programs that a name, a firewall or a wrong port stops.", closedPaths, "hosts"),
	analyzer("foreignAdvertisements", "The apiservers that advertise an address that leads to none of them.", foreignAdvertisements, "hosts.interfaces", "flags.kube-apiserver"),
}

// ClosedPath is a Path that something stops.
type ClosedPath struct {
	Proof
	Path
	// Fault is name (it does not resolve), firewall or port (nothing listens there, and the server listens on another).
	Fault string `json:"fault"`
	// Node is where the fault is.
	Node string `json:"node"`
	// Tool is iptables or nft.
	Tool string `json:"tool"`
	// Rule is the firewall's rule or policy, as its tool prints it.
	Rule string `json:"rule"`
	// Listens is the port that the server does listen on.
	Listens string `json:"listens"`
}

func closedPaths(v *facts.View) []ClosedPath {
	var closed []ClosedPath
	for _, path := range slices.Concat(clientPaths(v), nodePaths(v), podPaths(v)) {
		c := ClosedPath{Proof: Proof{path.evidence}, Path: path}
		if c.unresolved(v) || c.firewalled(v) || c.unanswered(v) {
			closed = append(closed, c)
		}
	}
	return closed
}

func (c *ClosedPath) unresolved(v *facts.View) bool {
	lookup := lookupOn(v, c.From, c.Host)
	if lookup.Result != "not-found" && lookup.Result != "no-answer" {
		return false
	}
	c.Fault, c.Node = "name", c.From
	c.add(v.Host(c.From).Source.States("lookup of %s on %s: result=%s, error=%s", c.Host, c.From, lookup.Result, lookup.Problem))
	return true
}

func (c *ClosedPath) firewalled(v *facts.View) bool {
	for _, node := range distinct(c.From, c.To, c.via) {
		host := v.Host(node)
		if host == nil {
			continue
		}
		connection := firewall.Connection{FromNode: node == c.From, ToNode: node == c.To, UDP: c.UDP, Port: c.Port, Destination: resolve(v, c.From, c.Host)}
		if c.via != "" {
			connection.Source, connection.Interface = c.source, podBridge
		} else if c.From != c.To {
			connection.Source = firstAddress(v, c.From)
		}
		if block := firewall.Blocks(host.Firewall, connection); block != nil && block.Certain {
			c.Fault, c.Node, c.Tool, c.Rule = "firewall", node, block.Tool, block.Text
			c.add(host.Source.States("%s on %s, table %s: %s", block.Tool, node, block.Table, block.Text))
			return true
		}
	}
	return false
}

// unanswered is for calls to the API. The etcd pack judges etcd's addresses.
func (c *ClosedPath) unanswered(v *facts.View) bool {
	host, server := v.Host(c.To), v.Component(c.To, facts.APIServer)
	if c.Server != facts.APIServer || host == nil || server == nil {
		return false
	}
	listensOn := func(port string) bool {
		return slices.ContainsFunc(host.Listeners, func(l bundle.Listener) bool { return strconv.Itoa(l.Port) == port })
	}
	port := server.Flag("secure-port")
	if listensOn(strconv.Itoa(c.Port)) || !listensOn(port.Value) {
		return false
	}
	c.Fault, c.Node, c.Listens = "port", c.From, port.Value
	c.add(host.Source.States("listeners on %s: %s=none, %s=open", c.To, net.JoinHostPort(c.Host, strconv.Itoa(c.Port)), port.Value))
	return true
}

// ForeignAdvertisement is an apiserver whose --advertise-address nothing in the cluster has.
type ForeignAdvertisement struct {
	Proof
	// Node is the node's name.
	Node string `json:"node"`
	// Process is the apiserver.
	Process facts.Component `json:"process"`
	// Address is what it advertises.
	Address string `json:"address"`
	// Own is the node's own address, if known.
	Own string `json:"own"`
}

func foreignAdvertisements(v *facts.View) []ForeignAdvertisement {
	var foreign []ForeignAdvertisement
	for _, c := range v.All(facts.APIServer) {
		flag, host := c.Flag("advertise-address"), v.Host(c.Node)
		address, err := netip.ParseAddr(flag.Value)
		// A public address may be translated to the node's, and one that clients use is a load balancer's.
		if err != nil || address.IsUnspecified() || host == nil || len(host.Interfaces) == 0 || hostHolds(host, flag.Value) ||
			!address.IsPrivate() && !isOnLink(host, flag.Value) || slices.ContainsFunc(clientPaths(v), func(p Path) bool { return resolve(v, p.From, p.Host) == address }) {
			continue
		}
		f := ForeignAdvertisement{Proof: proof(flag), Node: c.Node, Process: c, Address: flag.Value}
		if own := firstAddress(v, c.Node); own.IsValid() && hostHolds(host, own.String()) {
			f.Own = own.String()
		}
		f.add(host.Source.States("interfaces on %s: %v", c.Node, pluck(host.Interfaces, func(d bundle.Interface) []string { return d.Addresses })))
		foreign = append(foreign, f)
	}
	return foreign
}

func isOnLink(host *facts.Host, address string) bool {
	return slices.ContainsFunc(host.Interfaces, func(d bundle.Interface) bool { return iprange.Parse(d.Addresses...).Contains(address) })
}
