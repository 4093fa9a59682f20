id: k3s/tunnel-address-unreachable
severity: critical
doc: An agent cannot reach the address that a K3s or RKE2 server advertises.
log:
  match: '(?:Failed to connect to proxy|Remotedialer proxy error).*dial tcp (?P<address>[\d.]+:(?:6443|9345)): '
when: it.persists
supersedes: [{rule: api/apiserver-unreachable, same: [node]}]
subject: tunnel address unreachable
title: 'The agent{{on .nodes}} cannot reach {{.match.address}}, the address that a server advertises'
summary: >-
  After it joins, an agent opens a tunnel to each server's own address, and not to the `server` URL. That server is down, or advertises a private or NAT address, or the port is blocked.
fix: |
  1. Compare the advertised addresses with those that agents can reach:
     ```
     kubectl get endpoints kubernetes
     ```
  2. If one is wrong, set `node-ip`, and `node-external-ip` or `advertise-address`, on that server.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: K3s server options, url: "https://docs.k3s.io/cli/server"}
tests:
  - name: a NAT address
    expect: diagnosis
    logs: [{text: 'level=error msg="Failed to connect to proxy" error="dial tcp 10.0.2.15:6443: connect: connection refused"'}]
  - name: it connects
    expect: silent
    logs: [{text: 'level=info msg="Connecting to proxy" url="wss://192.0.2.10:6443/v1-k3s/connect"'}]
