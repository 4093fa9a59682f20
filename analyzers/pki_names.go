package analyzers

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"inquest/internal/distro"
	"inquest/internal/facts"
	"inquest/internal/parse/iprange"
)

// MissingName is an address that clients dial and that the certificates there lack.
type MissingName struct {
	CertFault
	// Host is the address or name.
	Host string `json:"host"`
	// Reason is service (it is the kubernetes Service's address), next-service (it will be), client (a kubeconfig
	// or ConfigMap names it), etcd (an apiserver dials it) or peer (the other etcd members do).
	Reason string `json:"reason"`
	// Dialler is the kubeconfig, object or flag that names it.
	Dialler string `json:"dialler"`
	// Servers are the components that serve the certificates.
	Servers []facts.Component `json:"servers"`
	// Range is the Service range that Host is the first address of, if it is.
	Range string `json:"range"`
	// Extra are the SANs that kubeadm must be told of: those that it would drop, and the lacking ones.
	Extra []string `json:"extra"`
	// Lacking are all the names that the certificate must gain, Host among them.
	Lacking []string `json:"lacking"`
	// CopiedFrom is another node that has the very same certificate.
	CopiedFrom string `json:"copiedFrom"`
}

func opensslName(name string) string {
	if _, err := netip.ParseAddr(name); err == nil {
		return "IP:" + name
	}
	return "DNS:" + name
}

// nameCheck gathers the missing names, one for each host and kind of certificate.
type nameCheck struct {
	view  *facts.View
	found []MissingName
	seen  map[string]bool
	// lacking has the missing names of each certificate.
	lacking map[certPlace][]string
}

// certPlace is a certificate's node and path.
type certPlace struct{ node, path string }

func (n *nameCheck) require(want MissingName, servers []facts.Component, flag string, from ...[]facts.Evidence) {
	if want.Host == "" || facts.Hidden(want.Host) {
		return
	}
	var certs []facts.Cert
	for _, server := range servers {
		key := server.ID() + " " + flag + " " + want.Host
		if chain := certsOf(n.view, &server, flag); len(chain) > 0 && !chain[0].Covers(want.Host) && !n.seen[key] {
			n.seen[key], certs, want.Servers = true, append(certs, chain[0]), append(want.Servers, server)
		}
	}
	if len(certs) == 0 {
		return
	}
	want.Lacking = distinct(append([]string{want.Host}, n.lacking[certPlace{certs[0].Node, certs[0].Path}]...)...)
	want.CertFault = newCertFault(n.view, certs, func(r *Reissued) { r.Anew, r.Names = true, append(r.Names, pluck(want.Lacking, opensslName)...) })
	want.evidence = nil
	for i, cert := range certs {
		want.add(cert.CiteNames())
		want.Extra = append(want.Extra, filter(cert.SANs(), func(name string) bool {
			return name != cert.Node && name != want.Servers[i].Flags["advertise-address"] && name != "kubernetes" && !strings.HasPrefix(name, "kubernetes.default")
		})...)
	}
	for _, setting := range n.view.SettingsOf(facts.KubeadmCertSANs) {
		want.Extra = append(want.Extra, setting.Values...)
	}
	want.Extra = distinct(append(want.Extra, want.Lacking...)...)
	for _, other := range n.view.All(want.Servers[0].Name) {
		if chain := certsOf(n.view, &other, flag); len(chain) > 0 && other.Node != certs[0].Node && chain[0].Serial == certs[0].Serial && sameKey(chain[0], certs[0]) {
			want.CopiedFrom = cmp.Or(want.CopiedFrom, other.Node)
		}
	}
	want.add(from...)
	n.found = append(n.found, want)
}

// serversAt are the components that answer at a host, for a client on a node.
func (n *nameCheck) serversAt(host, from, name string) (servers []facts.Component, identified bool) {
	node := n.view.NodeAt(host)
	if isLoopback(host) {
		node = from
	} else if n.view.Node(host) != nil {
		node = host
	}
	if node == "" {
		return nil, false
	}
	return filter(n.view.All(name), func(c facts.Component) bool { return c.Node == node }), true
}

func missingNames(v *facts.View) []MissingName {
	// A certificate is issued once, with all that it lacks, and only a first pass can tell what that is.
	lacking := map[certPlace][]string{}
	for _, name := range findMissingNames(v, nil) {
		if at := (certPlace{name.Cert.Node, name.Cert.Path}); name.Reason != "next-service" {
			lacking[at] = append(lacking[at], name.Host)
		}
	}
	return findMissingNames(v, lacking)
}

func findMissingNames(v *facts.View, lacking map[certPlace][]string) []MissingName {
	n := &nameCheck{view: v, seen: map[string]bool{}, lacking: lacking}
	n.serviceAddresses()
	n.apiClients()
	for _, server := range v.All(facts.APIServer) {
		flag := server.Flag("etcd-servers")
		for _, address := range filter(flag.Values, func(address string) bool { return strings.HasPrefix(address, "https:") }) {
			members, _ := n.serversAt(dialledHost(address), server.Node, facts.EtcdServer)
			n.require(MissingName{Host: dialledHost(address), Reason: "etcd", Dialler: "--etcd-servers"}, members, "cert-file", flag.Cite())
		}
	}
	for _, member := range v.All(facts.EtcdServer) {
		flag := member.Flag("initial-advertise-peer-urls")
		// A lone member has no peer to mind.
		if len(v.All(facts.EtcdServer)) > 1 || len(member.Flag("initial-cluster").Values) > 1 {
			for _, address := range filter(flag.Values, func(address string) bool { return strings.HasPrefix(address, "https:") }) {
				n.require(MissingName{Host: dialledHost(address), Reason: "peer", Dialler: "--" + flag.Name}, []facts.Component{member}, "peer-cert-file", flag.Cite())
			}
		}
	}
	return n.found
}

func (n *nameCheck) serviceAddresses() {
	servers := n.view.All(facts.APIServer)
	for _, r := range serviceRanges(n.view) {
		if api := n.view.Service("default/kubernetes"); api != nil {
			want := MissingName{Host: r.APIAddress, Reason: "service", Dialler: api.Ref()}
			if r.APIAddress == r.FirstAddress {
				want.Range = r.Range
			}
			n.require(want, servers, "tls-cert-file", api.Cite(), r.Cite())
		}
		next := MissingName{Host: r.FirstAddress, Reason: "next-service", Dialler: "--" + serviceRangeFlag, Range: r.Range}
		if r.APIServiceGone {
			next.Reason = "service"
		}
		n.require(next, servers, "tls-cert-file", r.Cite())
		if declared := r.Servers[0].Declared; len(r.Odd) == 0 && declared != r.Range {
			next.Host, next.Reason, next.Range = iprange.Parse(declared).Address(1), "next-service", declared
			n.require(next, servers, "tls-cert-file", r.Cite())
		}
	}
}

func (n *nameCheck) apiClients() {
	// K3s and others answer their clients with a certificate that no flag names.
	all := filter(n.view.All(facts.APIServer), func(c facts.Component) bool {
		return c.Distribution != distro.K3s && c.Flag("tls-sni-cert-key").Absent()
	})
	require := func(host, node, dialler string, from []facts.Evidence) {
		servers, identified := n.serversAt(host, node, facts.APIServer)
		if !identified && !isLoopback(host) {
			// A load balancer may pick any.
			servers = all
		}
		servers = filter(servers, func(c facts.Component) bool {
			return slices.ContainsFunc(all, func(eligible facts.Component) bool { return eligible.Node == c.Node })
		})
		n.require(MissingName{Host: host, Reason: "client", Dialler: dialler}, servers, "tls-cert-file", from)
	}
	for _, config := range n.view.Kubeconfigs {
		serving := certsOf(n.view, nearest(n.view, config.Node, facts.APIServer), "tls-cert-file")
		if config.Credential == "certificate" && !config.Insecure && vouches(n.view.CertsIn(config.Node, config.CA), serving) != no {
			require(cmp.Or(config.ServerName, dialledHost(config.Server)), config.Node, config.Path, config.Cite())
		}
	}
	for _, key := range []string{facts.KubeadmEndpoint, facts.KubeProxyServer, facts.CalicoServiceHost} {
		for _, setting := range n.view.SettingsOf(key) {
			for _, address := range setting.Values {
				if _, err := netip.ParseAddr(address); err != nil {
					address = dialledHost("https://" + strings.TrimPrefix(address, "https://"))
				}
				require(address, "", "ConfigMap "+setting.Ref(), setting.Cite())
			}
		}
	}
}
