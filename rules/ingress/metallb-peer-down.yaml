id: ingress/metallb-peer-down
severity: critical
doc: MetalLB cannot open a BGP session to a router.
log:
  match: '"msg":"failed to connect to peer".*"peer":"(?P<peer>[^"]+)"'
  from: [metallb, speaker]
  quiet: 5m
when: it.persists
subject: '{{.match.peer}}'
title: 'MetalLB{{on .nodes}} has no BGP session with {{.match.peer}}{{with .error.words}}: {{.}}{{end}}'
summary: >-
  Its addresses are not announced from that node.
  The router does not list the node as a neighbor, the AS numbers or password differ, or TCP port 179 is blocked.
  Calico may already have a session with the same router.
fix: |
  1. Compare the BGPPeer with the router's neighbors:
     ```
     kubectl get bgppeers.metallb.io -A
     ```
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Troubleshooting MetalLB, url: "https://metallb.io/troubleshooting/"}
tests:
  - name: no such neighbor
    expect: diagnosis
    logs: [{text: '{"caller":"native.go:90","error":"dial \"192.0.2.1:179\": connection refused","level":"error","localASN":64500,"msg":"failed to connect to peer","op":"connect","peer":"192.0.2.1:179","peerASN":64501}'}]
  - name: it is up
    expect: silent
    logs: [{text: '{"event":"sessionUp","level":"info","msg":"BGP session established","peer":"192.0.2.1:179"}'}]
