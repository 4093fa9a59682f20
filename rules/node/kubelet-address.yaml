id: node/kubelet-address
severity: warning
doc: The kubelet listens on an address that is not its Node's, so the apiserver cannot call it.
each: hostFaults.filter(f, f.kind == "kubelet-address")
let:
  guarded: it.kubelet.flags.get("authorization-mode") == "Webhook" && it.kubelet.flags.get("anonymous-auth") == "false"
causes: [kubelet-unreachable]
subject: 'kubelet on {{.node}}'
title: 'The kubelet{{on .nodes}} listens only on {{.found}}, so `kubectl logs` and `kubectl exec` fail'
summary: >-
  That is its `address`{{with .path}} in `{{.}}`{{end}}. The apiserver calls it at the Node's address, {{.wanted}}, and so does metrics-server.
  The node stays Ready, because the kubelet makes its own connections to the API.
fix: |
  {{if .guarded}}
  1. {{template "where" .nodes}} {{template "set-kubelet-config" dict "kubelet" .kubelet "field" "address" "flag" "address" "value" (index .wanted 0)}}
  {{else}}
  1. {{template "where" .nodes}} first make sure that the kubelet has `authentication.anonymous.enabled: false` and `authorization.mode: Webhook`. **Without them, anyone who reaches its port can run commands in its pods.**
  1. Then set its `address` to {{index .wanted 0}}, and restart it.
  {{end}}
verify: '{{template "logs-work"}}'
references:
  - title: 'Kubernetes: API server to kubelet'
    url: https://kubernetes.io/docs/concepts/architecture/control-plane-node-communication/#api-server-to-kubelet
tests:
  - name: only on loopback
    expect: diagnosis
    says: [listens only on 127.0.0.1, authorization.mode]
    never: [systemctl]
    facts:
      nodes: &node [{name: w1, addresses: [192.0.2.21]}]
      launches: [{node: w1, component: kubelet, kind: process, args: [--address=127.0.0.1]}]
  - name: on the Node's address
    expect: silent
    facts: {nodes: *node, launches: [{node: w1, component: kubelet, kind: process, args: [--address=192.0.2.21]}]}
  - name: on all addresses
    expect: silent
    facts: {nodes: *node, launches: [{node: w1, component: kubelet, kind: process, args: ["--address=::"]}]}
  - name: it checks its callers, so it may be opened at once
    expect: diagnosis
    says: ['`address: 192.0.2.21`']
    facts:
      nodes: *node
      launches:
        - {node: w1, component: kubelet, kind: process, args: [--config=/var/lib/kubelet/config.yaml]}
        - {node: w1, component: kubelet, kind: config, file: /var/lib/kubelet/config.yaml, args: [--address=127.0.0.1, --anonymous-auth=false, --authorization-mode=Webhook]}
