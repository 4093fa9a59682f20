id: cni/iptables-lock-held
severity: warning
confidence: possible
doc: Programs wait too long for the iptables lock.
log:
  match:
    - '[Aa]nother app is currently holding the xtables lock'
    - '[Ff]ailed to acquire (?:new|old) iptables lock'
when: it.persists
subject: iptables lock held
title: 'Programs{{on .nodes}} wait too long for the iptables lock'
summary: >-
  Several write rules at once, and with many Services each write is slow. A container that does not mount `/run/xtables.lock`, or finds a folder there, fails in the same way.
fix: |
  1. {{template "where" .nodes}} see who holds it, and how many rules there are:
     ```
     ls -ld /run/xtables.lock; pgrep -a iptables || true
     iptables-save | wc -l
     ```
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Network plugins, url: "https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/"}
tests:
  - name: a busy node
    expect: diagnosis
    logs: [{text: 'error checking rule: exit status 4: Another app is currently holding the xtables lock. Stopped waiting after 5s.'}]
  - name: a mount
    expect: silent
    logs: [{text: 'mountPath: /run/xtables.lock'}]
