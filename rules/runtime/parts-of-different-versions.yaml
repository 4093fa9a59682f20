id: runtime/parts-of-different-versions
severity: critical
doc: The runtime, its shim and runc are of versions that do not fit.
log:
  match:
    - '[Uu]nsupported shim version \(\d+\)'
    - '[Ff]ailed to create (?:shim|containerd task).*(?:Yunix|unsupported protocol)'
    - '(?:unknown capability|invalid CapAdd: unknown capability:) "CAP_(?:PERFMON|BPF|CHECKPOINT_RESTORE)"'
    - '(?:crun: |OCI runtime error: |container create failed: )unknown version specified'
    - '[Ee]rror adding seccomp (?:filter )?rule for syscall \w+: requested action matches default action'
when: it.persists
subject: parts of different versions
title: 'The container runtime{{on .nodes}} and its shim, runc or crun are of different versions'
summary: >-
  One was upgraded without the other, or the daemon was not restarted, or an older copy comes first on the `PATH`: `{{clip .message}}`.
fix: |
  1. {{template "where" .nodes}} list the copies and their versions:
     ```
     type -a containerd containerd-shim-runc-v2 runc crun || true
     ```
  2. Install versions that belong together, remove the others, and restart the runtime.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Container runtimes, url: "https://kubernetes.io/docs/setup/production-environment/container-runtimes/"}
tests:
  - name: a new shim
    expect: diagnosis
    logs: [{text: 'failed to create containerd task: failed to start shim: start failed: unsupported shim version (3): not implemented'}]
  - name: it starts
    expect: silent
    logs: [{text: 'Started container app'}]
  - name: an old runc, with a newer seccomp profile
    expect: diagnosis
    logs: [{text: 'container create failed: starting container process caused "error adding seccomp rule for syscall socket: requested action matches default action of filter"'}]
