id: rancher/websocket-refused
severity: critical
doc: Rancher's agent cannot open its WebSocket to the server.
log:
  match: '[Ff]ailed to connect to proxy.*websocket: bad handshake'
  from: [cattle-cluster-agent]
  quiet: 5m
when: it.persists
subject: websocket refused
title: 'Rancher''s agent cannot open its WebSocket to the server'
summary: >-
  The server's address answers, but not with an upgrade.
  A load balancer or proxy before Rancher does not pass WebSockets, or Rancher no longer knows this cluster's token: `{{clip .message}}`.
fix: |
  1. Make the load balancer pass the `Upgrade` and `Connection` headers, and set `X-Forwarded-Proto`.
  2. If the response says that the cluster is not found or that authentication failed, apply the cluster's registration command again.
verify: Rancher shows the cluster as Active.
references:
  - {title: Rancher agent, url: "https://github.com/rancher/rancher/blob/main/cmd/agent/main.go"}
tests:
  - name: a proxy without WebSockets
    expect: diagnosis
    logs: [{text: 'level=error msg="Failed to connect to proxy. Response status: 400 - 400 Bad Request. Response body: " error="websocket: bad handshake"'}]
  - name: it connects
    expect: silent
    logs: [{text: 'level=info msg="Connecting to proxy" url="wss://rancher.example/v3/connect"'}]
