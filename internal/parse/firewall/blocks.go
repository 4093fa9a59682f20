package firewall

import (
	"net/netip"
	"slices"
	"strings"

	"inquest/internal/bundle"
)

const loopback = "lo"

// Connection is a new connection, as one node sees it.
type Connection struct {
	// FromNode and ToNode say which of its ends are the node itself. With neither, the node forwards it, as it does a pod's.
	FromNode, ToNode bool
	UDP              bool
	Port             int
	// Source and Destination may be left out if they are not known.
	Source, Destination netip.Addr
	// Interface is the one on which it arrives from elsewhere, if that is known.
	Interface string
}

// Block is a rule that stands in a connection's way.
type Block struct {
	// Tool and Table say where the rule is.
	Tool, Table string
	bundle.FirewallRule
	// Certain is unset if the rule may not apply to the connection, or an earlier one may accept it.
	Certain bool
}

// Blocks returns the rule that blocks a connection, or nil. One that certainly does comes before one that may.
func Blocks(chains []bundle.FirewallChain, c Connection) (found *Block) {
	if c.Source.Is6() || c.Destination.Is6() {
		return nil
	}
	for _, chain := range chains {
		if !c.passes(chain.Hook) {
			continue
		}
		mayBeAccepted := false
		for _, r := range chain.Rules {
			match := c.matches(r)
			if r.Action == bundle.Accept {
				mayBeAccepted = mayBeAccepted || match != no
			} else if certain := match == yes && !mayBeAccepted; certain || match != no && found == nil {
				if found = (&Block{chain.Tool, chain.Table, r, certain}); certain {
					return found
				}
			}
			if match == yes {
				break
			}
		}
	}
	return found
}

func (c Connection) passes(hook string) bool {
	forwarded := !c.FromNode && !c.ToNode
	switch hook {
	case "prerouting":
		return c.ToNode || forwarded
	case "input":
		return c.ToNode
	case "output":
		return c.FromNode
	case "postrouting":
		return c.FromNode || forwarded
	}
	return hook == "forward" && forwarded
}

// An answer is ordered, so that the least of several is the answer to all of them.
type answer int

const (
	no answer = iota
	maybe
	yes
)

func (c Connection) matches(r bundle.FirewallRule) answer {
	inRange := func(ports bundle.PortRange) bool { return ports.From <= c.Port && c.Port <= ports.To }
	switch {
	case r.Protocol != "" && (r.Protocol == "udp") != c.UDP,
		len(r.Ports) > 0 && !slices.ContainsFunc(r.Ports, inRange),
		r.Interface != "" && (r.Interface == loopback) != (c.FromNode && c.ToNode),
		r.Interface != "" && c.Interface != "" && !namesInterface(r.Interface, c.Interface):
		return no
	}
	addresses := min(within(c.Source, r.Sources), within(c.Destination, r.Destinations))
	if r.Partial || r.Interface != "" && r.Interface != loopback && c.Interface == "" {
		return min(addresses, maybe)
	}
	return addresses
}

// namesInterface follows iptables and nft, in which a last + or * stands for any ending.
func namesInterface(pattern, name string) bool {
	prefix := strings.TrimRight(pattern, "+*")
	return name == pattern || prefix != pattern && strings.HasPrefix(name, prefix)
}

func within(address netip.Addr, networks []string) answer {
	contains := func(network string) bool {
		prefix, err := netip.ParsePrefix(network)
		return err == nil && prefix.Contains(address)
	}
	switch {
	case len(networks) == 0 || slices.ContainsFunc(networks, contains):
		return yes
	case !address.IsValid():
		return maybe
	}
	return no
}
