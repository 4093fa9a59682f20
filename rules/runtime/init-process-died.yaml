id: runtime/init-process-died
severity: critical
confidence: possible
doc: A container's first process died while runc was creating it.
log:
  match: '(?:getting the final child''s pid from pipe|can''t get final child''s PID from pipe|read init-p: connection reset by peer|container process is already dead)'
  from: [kubelet, containerd, crio, dockerd]
when: it.persists
subject: init process died
title: 'A container{{on .nodes}} is killed while it is being created, as by a memory limit that is too low'
summary: >-
  runc itself needs some megabytes within the pod's limit, and `128m` is a fraction of a byte.
  The other causes are a kernel that has run out of namespaces or kernel memory.
fix: |
  1. Check the pod's memory limits and their units. {{template "where" .nodes}} see what the kernel logged:
     ```
     dmesg -T | grep -iE 'oom|allocat' | tail
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: runc, url: "https://github.com/opencontainers/runc/blob/main/README.md"}
tests:
  - name: a tiny limit
    expect: diagnosis
    logs: [{text: 'OCI runtime create failed: starting container process caused "process_linux.go:297: getting the final child''s pid from pipe caused \"EOF\"": unknown'}]
  - name: a start
    expect: silent
    logs: [{text: 'Started container web'}]
