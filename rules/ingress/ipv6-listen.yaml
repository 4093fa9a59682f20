id: ingress/ipv6-listen
severity: critical
doc: nginx listens on IPv6, which is turned off on the node.
log:
  match: 'socket\(\) \[::\]:\d+ failed \(97'
when: it.persists
subject: ipv6 listen
title: nginx listens on IPv6, which is turned off on the node
summary: >-
  Its configuration has `listen [::]`, and the kernel was started with `ipv6.disable=1`.
fix: |
  1. Remove that `listen` line, or set `disable-ipv6: "true"` in ingress-nginx's ConfigMap, or turn IPv6 on.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: ingress-nginx ConfigMap, url: "https://kubernetes.github.io/ingress-nginx/user-guide/nginx-configuration/configmap/"}
tests:
  - name: no IPv6
    expect: diagnosis
    logs: [{text: 'nginx: [emerg] socket() [::]:80 failed (97: Address family not supported by protocol)'}]
  - name: a setting
    expect: silent
    logs: [{text: 'listen [::]:80;'}]
