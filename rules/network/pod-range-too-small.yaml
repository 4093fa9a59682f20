id: network/pod-range-too-small
severity: critical
doc: The cluster has more nodes than its pod range has node ranges.
needs: [flags.kube-controller-manager, nodes]
each: rangeFaults.filter(f, f.kind == "too-small")
# Calico's own allocator does not read the podCIDR.
when: '!settings.exists(s, s.key == "calico.pool") || settings.exists(s, s.key == "flannel.network")'
causes: [pod-network-down, pod-range-used-up, node-range-missing]
adviceWhen: working
subject: '{{.range}}'
title: 'The pod CIDR {{.range}} has room for {{plural .capacity "node"}}, but the cluster has {{.demand}}'
summary: 'kube-controller-manager splits `--cluster-cidr` into one {{.others}} for each node, and none is left for {{.nodes}}. A network that relies on the podCIDR cannot start pods there.'
fix: '{{template "widen-pod-range"}}'
verify: '{{template "nodes-have-ranges"}}'
references:
  - title: 'Kubernetes: kube-controller-manager'
    url: https://kubernetes.io/docs/reference/command-line-tools-reference/kube-controller-manager/
tests:
  - name: a /24 serves one node
    expect: diagnosis
    says: [room for 1 node, left for w1]
    facts:
      launches: [{node: cp-1, component: kube-controller-manager, kind: process, args: [--allocate-node-cidrs, --cluster-cidr=10.244.0.0/24]}]
      nodes: &nodes [{name: cp-1, podCIDRs: [10.244.0.0/26]}, {name: w1}]
  - name: smaller node ranges, and a node that has just joined
    expect: silent
    facts:
      launches: [{node: cp-1, component: kube-controller-manager, kind: process, args: [--allocate-node-cidrs, --cluster-cidr=10.244.0.0/24, --node-cidr-mask-size=26]}]
      nodes: *nodes
  - name: the network hands out addresses by itself
    expect: advice
    facts:
      nodes: [{name: cp-1, podCIDRs: [10.244.0.0/24], conditions: [{type: Ready, status: "True"}]}, {name: w1, conditions: [{type: Ready, status: "True"}]}]
      pods: [{namespace: shop, name: web, node: w1, phase: Running, ready: true}]
      launches: [{node: cp-1, component: kube-controller-manager, kind: process, args: [--allocate-node-cidrs, --cluster-cidr=10.244.0.0/24]}]
