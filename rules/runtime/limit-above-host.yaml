id: runtime/limit-above-host
severity: critical
doc: The runtime asks for a higher ulimit than the host allows it to set.
log:
  match:
    - '[Ee]rror setting rlimits? (?:for ready process|type \d+).*operation not permitted'
    - 'setrlimit .RLIMIT_\w+.: Operation not permitted'
when: it.persists
subject: limit above host
title: 'The runtime{{on .nodes}} asks for a higher ulimit than the host allows it to set'
summary: >-
  Its default, such as `LimitNOFILE` or `default-ulimits`, is above `fs.nr_open`, or above the hard limit of the container that the node runs in.
fix: |
  1. {{template "where" .nodes}} compare them, and lower the runtime's value or raise the host's:
     ```
     sysctl fs.nr_open; ulimit -Hn
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Container runtimes, url: "https://kubernetes.io/docs/setup/production-environment/container-runtimes/"}
tests:
  - name: open files
    expect: diagnosis
    logs: [{text: 'error during container init: error setting rlimits for ready process: error setting rlimit type 7: operation not permitted: unknown'}]
  - name: a setting
    expect: silent
    logs: [{text: 'LimitNOFILE=1048576'}]
