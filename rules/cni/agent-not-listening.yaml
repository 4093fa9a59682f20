id: cni/agent-not-listening
severity: critical
confidence: possible
doc: A CNI plugin cannot reach its agent on the node.
log:
  match: '(?:dial tcp 127\.0\.0\.1:|failed to connect service ":)(?P<port>6784|50051)(?:"|: (?:connect|getsockopt): connection refused)'
let:
  agent: 'it.match.port == "6784" ? "weave-net" : "aws-node"'
when: 'it.match.port == "6784" || it.context.text.matches("aws|cni|CNI|failed to connect service") && it.persists'
causes: [pod-network-down]
subject: agent not listening
title: 'The {{.agent}} agent{{on .nodes}} is not running, so its CNI plugin cannot give pods an address'
summary: >-
  Its pod crashes, or the add-on was removed and its file in `/etc/cni/net.d` was left.{{if eq .agent "aws-node"}} aws-node needs the `AmazonEKS_CNI_Policy` and a working kube-proxy.{{end}}
fix: |
  1. See whether the pod is there, and read its log. If the add-on is gone, move its file out of `/etc/cni/net.d`:
     ```
     kubectl -n kube-system logs daemonset/{{.agent}} --all-containers --tail 50
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Network plugins, url: "https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/"}
tests:
  - name: Weave was removed
    expect: diagnosis
    logs: [{text: 'unable to allocate IP address: Post "http://127.0.0.1:6784/ip/1a2b": dial tcp 127.0.0.1:6784: connect: connection refused'}]
  - name: an application
    expect: silent
    logs: [{text: 'dial tcp 127.0.0.1:50051: connect: connection refused'}]
