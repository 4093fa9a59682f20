id: metrics/privileged-port
severity: critical
doc: The server runs as a non-root user, and may not listen on port 443.
log:
  match: '[Ff]ailed to (?:create listener: failed to )?listen on \S*:443: listen tcp \S*:443: bind: permission denied'
when: it.persists
subject: privileged port
title: The server runs as a non-root user, and may not listen on port 443
summary: >-
  Ports under 1024 need `NET_BIND_SERVICE`, which metrics-server's and other adapters' security contexts drop.
fix: |
  1. Set `--secure-port=10250`, or 4443, and the same `containerPort`.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: metrics-server known issues, url: "https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md"}
tests:
  - name: no capability
    expect: diagnosis
    logs: [{text: 'panic: failed to create listener: failed to listen on 0.0.0.0:443: listen tcp 0.0.0.0:443: bind: permission denied'}]
  - name: it serves
    expect: silent
    logs: [{text: 'Serving securely on [::]:10250'}]
