id: cni/kube-proxy-node-name
severity: critical
doc: kube-proxy does not find its Node.
log:
  match: '[Ff]ailed to retrieve node info"?:? (?:err=")?nodes? "(?P<name>[^"]+)" not found'
when: it.persists
subject: kube proxy node name
title: 'kube-proxy looks for a Node named {{.match.name}}, its host name, and the Node has another name'
summary: >-
  Without its Node it does not know its address or its local endpoints, so `externalTrafficPolicy: Local` drops traffic.
fix: |
  1. Compare it with `kubectl get nodes`, and give kube-proxy `--hostname-override=$(NODE_NAME)`, with that variable taken from `spec.nodeName`.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: kube-proxy, url: "https://kubernetes.io/docs/reference/command-line-tools-reference/kube-proxy/"}
tests:
  - name: a cloud name
    expect: diagnosis
    logs: [{text: '"Failed to retrieve node info" err="nodes \"ip-192-0-2-11\" not found"'}]
  - name: it is found
    expect: silent
    logs: [{text: '"Successfully retrieved node IP(s)" IPs=["192.0.2.11"]'}]
