id: coredns/node-has-no-resolver
severity: critical
doc: A lookup goes to the loopback address, where no name server listens.
log:
  match: 'lookup [\w.-]+ on (?:\[::1\]|127\.0\.0\.1):53: .*connection refused'
when: it.persists
supersedes: [{rule: network/lookup-failed, same: [node]}, {rule: workloads/registry-unreachable, same: [node]}]
layer: host
subject: node has no resolver
title: 'The program{{on .nodes}} has no name server: its `/etc/resolv.conf` is empty or missing, or names a local one that is not running'
summary: >-
  Go asks the loopback address when the file names none. A container or a service that started before the network was up keeps such a file.
fix: |
  1. Where it runs, check the file. Give it a working `nameserver`, and restart the program or the runtime:
     ```
     ls -l /etc/resolv.conf; cat /etc/resolv.conf
     ```
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Debugging DNS resolution, url: "https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/"}
tests:
  - name: an empty file
    expect: diagnosis
    logs: [{text: 'Failed to pull image "reg.example/web:1": dial tcp: lookup reg.example on [::1]:53: read udp [::1]:41000->[::1]:53: read: connection refused'}]
  - name: another server
    expect: silent
    logs: [{text: 'lookup reg.example on 192.0.2.53:53: no such host'}]
