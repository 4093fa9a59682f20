id: addresses/firewall-blocks
severity: warning
doc: A node's firewall stops a connection that the cluster's own programs need.
each: closedPaths.filter(p, p.fault == "firewall")
about: {server: it.server}
causes:
  api-unreachable: it.server == "kube-apiserver" && it.client != "pods"
  pod-api-down: it.client == "pods" && it.server == "kube-apiserver"
  dns-down: it.server == "coredns"
  apiserver-failing: 'it.server == "kube-apiserver" && it.from == it.to ? it.to : ""'
  node-not-ready: 'it.client == "kubelet" ? it.from : ""'
  component-down: 'it.server == "kubelet" || it.client in ["", "pods"] ? "" : it.from + "/" + it.client'
  etcd-requests-fail: it.server == "etcd"
  etcd-peers-down: it.client == "etcd"
  etcd-no-quorum: it.client == "etcd"
  kubelet-unreachable: 'it.server == "kubelet" ? it.to : ""'
  pod-traffic-lost: 'it.client == "" ? "*" : ""'
subject: '{{.node}} {{.rule}}'
title: 'The firewall on {{.node}} blocks {{if .udp}}UDP{{else}}TCP{{end}} port {{pluck .items "port"}}, which {{with .server}}{{pluck $.items "client"}} must reach {{.}} on{{else}}the pod network needs{{end}}'
summary: >-
  The rule is `{{.rule}}`. It stops new connections{{with .from}} from {{.}}{{end}} to {{.host}}.
  Those that are already open may carry on until something restarts.
fix: |
  1. {{template "where" .nodes}} find the rule, and the tool that manages it:
     ```
     {{if eq .tool "nft"}}nft -a list ruleset{{else}}iptables-save{{end}}
     ```
  2. Allow that port {{if eq .client "pods"}}from the pod subnet{{else}}between the cluster's nodes{{end}}, in that tool, so that the change lasts. Do not flush the firewall: kube-proxy's rules are in it.
verify: '{{template "collect-again"}}'
references: [{title: Ports and Protocols, url: "https://kubernetes.io/docs/reference/networking/ports-and-protocols/"}]
tests:
  - name: a worker that drops its calls to the API
    expect: diagnosis
    says: [The firewall on w1 blocks TCP port 6443, kubelet must reach kube-apiserver]
    explains: [node/not-ready]
    facts: &worker
      nodes: [{name: w1, conditions: [{type: Ready, status: Unknown}]}]
      launches: [{node: w1, component: kubelet, kind: process, args: [--kubeconfig=/etc/kubernetes/kubelet.conf]}]
      kubeconfigs: [{node: w1, path: /etc/kubernetes/kubelet.conf, server: "https://192.0.2.11:6443"}]
      hosts: [{node: w1, firewall: [{tool: iptables, table: filter, hook: output, rules: [{action: drop, protocol: tcp, ports: [{from: 6443, to: 6443}], text: "-A OUTPUT -p tcp --dport 6443 -j DROP"}]}]}]
  - name: another port
    expect: silent
    facts: {<<: *worker, hosts: [{node: w1, firewall: [{tool: iptables, table: filter, hook: output, rules: [{action: drop, protocol: tcp, ports: [{from: 25, to: 25}]}]}]}]}
  - name: the apiserver's own node cannot reach it
    expect: diagnosis
    explains: [api/apiserver-not-ready]
    facts:
      nodes: [{name: cp-1, addresses: [192.0.2.11]}]
      launches:
        - {node: cp-1, component: kubelet, kind: process, args: [--kubeconfig=/etc/kubernetes/kubelet.conf]}
        - {node: cp-1, component: kube-apiserver, kind: process, startedAt: now-1h}
      apiProbes: [{node: cp-1, local: true, server: "https://192.0.2.11:6443", result: timeout}]
      kubeconfigs: [{node: cp-1, path: /etc/kubernetes/kubelet.conf, server: "https://192.0.2.11:6443"}]
      hosts: [{node: cp-1, firewall: [{tool: iptables, table: filter, hook: input, rules: [{action: drop, protocol: tcp, ports: [{from: 6443, to: 6443}], text: "-A INPUT -p tcp --dport 6443 -j DROP"}]}]}]
  - name: the node rejects its own pods
    expect: diagnosis
    says: [which pods must reach kube-apiserver on, from the pod subnet]
    explains: [coredns/api-not-synced]
    facts: &pods
      nodes: [{name: cp-1, addresses: [192.0.2.11]}]
      launches: [{node: cp-1, component: kube-apiserver, kind: process, args: [--secure-port=6443]}]
      pods: [{namespace: kube-system, name: coredns-a, node: cp-1, ip: 10.244.0.4, phase: Running, containers: [{name: coredns, state: running, startedAt: now-55s}]}]
      containers: [{node: cp-1, namespace: kube-system, pod: coredns-a, name: coredns, state: running}]
      hosts:
        - &host {node: cp-1, routes: [{destination: 10.244.0.0/24, device: cni0}], firewall: [{tool: iptables, hook: input, rules: [{action: reject, interface: cni+, text: "-A INPUT -i cni+ -j REJECT"}]}]}
    logs: [{node: cp-1, pod: kube-system/coredns-a, component: coredns, at: [now-40s, now-20s, now-1s], text: '[INFO] plugin/ready: Still waiting on: "kubernetes"'}]
  - name: it rejects another interface
    expect: silent
    facts: {<<: *pods, hosts: [{<<: *host, firewall: [{tool: iptables, hook: input, rules: [{action: reject, interface: eth1}]}]}]}
  - name: it accepts the pods' interface, and rejects the rest
    expect: silent
    facts: {<<: *pods, hosts: [{<<: *host, firewall: [{tool: iptables, hook: input, rules: [{action: accept, interface: cni0}, {action: reject}]}]}]}
  - name: the only node rejects its own kubelet's port
    expect: diagnosis
    says: [blocks TCP port 10250]
    facts:
      nodes: [{name: cp-1, controlPlane: true, addresses: [192.0.2.11]}]
      hosts: [{node: cp-1, listeners: [{port: 10250}], firewall: [{tool: iptables, hook: input, rules: [{action: reject, protocol: tcp, ports: [{from: 10250, to: 10250}]}]}]}]
  - name: it drops the pods' DNS queries
    expect: diagnosis
    says: [blocks UDP port 53, which pods must reach coredns on]
    facts:
      <<: *pods
      pods: [{namespace: kube-system, name: coredns-a, node: cp-1, ip: 10.244.0.4, phase: Running, ready: true}]
      hosts:
        - <<: *host
          sysctls: {net.bridge.bridge-nf-call-iptables: "1"}
          firewall: [{tool: iptables, hook: forward, rules: [{action: drop, protocol: udp, ports: [{from: 53, to: 53}]}]}]
