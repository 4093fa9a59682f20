id: cni/iptables-unusable
severity: critical
doc: iptables on the node lacks a module, or is of the other mode.
log:
  match:
    - '(?:Couldn''t load (?:match|target) .(?P<part>\w+)''|Extension (?P<part>\w+) revision \d+ not supported|unknown option "--(?P<part>xor-mark|set-mark|random-fully)")'
    - 'is incompatible, use ''nft'' tool'
    - '(?:Could not fetch rule set generation id|Failed to initialize nft: Protocol not supported)'
  from: [kube-proxy, kubelet, flanneld, calico-node, cilium-agent, k3s, containerd]
  quiet: 5m
# The failure of the IPv6 rules alone does no harm to an IPv4 cluster.
when: '!it.match.part.matches("^(KUBE|CNI|DOCKER|CILIUM|cali)") && !it.context.text.contains("ip6tables") && it.persists'
causes: [pod-traffic-lost]
subject: iptables unusable
title: 'iptables{{on .nodes}} cannot write the cluster''s rules{{with .match.part}}: the kernel''s support for `{{.}}` is missing{{end}}'
summary: >-
  The kernel lacks a netfilter module, or was upgraded with no reboot, or the host's iptables and the container's differ in version or in mode (legacy or nft): `{{clip .message}}`.
fix: |
  1. {{template "where" .nodes}} check that the running kernel has its modules, and see the mode:
     ```
     ls /lib/modules/"$(uname -r)"/kernel/net/netfilter | head || true
     iptables --version
     ```
  2. Install the kernel's extra modules or a corrected kernel, and reboot. Use one mode, and current versions of kube-proxy and the network add-on.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: K3s known issues, url: "https://docs.k3s.io/known-issues"}
tests:
  - name: a small kernel
    expect: diagnosis
    logs: [{text: 'iptables-restore v1.8.7 (legacy): Couldn''t load match `comment'':No such file or directory'}]
  - name: a chain that is not made yet
    expect: silent
    logs: [{text: 'iptables v1.8.7 (legacy): Couldn''t load target `KUBE-MARK-DROP'':No such file or directory'}]
