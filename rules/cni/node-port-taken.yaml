id: cni/node-port-taken
severity: warning
doc: Another program listens on a Service's node port.
log:
  match: '[Cc]an''t open (?:port )?"?(?:nodePort|externalIP|load.?balancer IP) for (?P<service>[^\s"]+)"? \(\S*:(?P<port>\d+)/\w+\).*address already in use'
when: it.persists
supersedes: [{rule: api/port-in-use-logged, same: [node]}]
subject: node port taken
title: 'Port {{.match.port}} of Service {{.match.service}} is already in use{{on .nodes}}'
summary: >-
  Another program, a second kube-proxy or an outgoing connection has it. Some kube-proxy releases also collide with themselves on a Service's external addresses.
fix: |
  1. {{template "where" .nodes}} see who has it, and change the port or stop that program:
     ```
     ss -tunap | grep :{{.match.port}}
     ```
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Network plugins, url: "https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/"}
tests:
  - name: a host program
    expect: diagnosis
    logs: [{text: 'can''t open "nodePort for shop/web:http" (:30080/tcp), skipping this nodePort: listen tcp :30080: bind: address already in use'}]
  - name: it opens
    expect: silent
    logs: [{text: 'Opened local port "nodePort for shop/web:http" (:30080/tcp)'}]
