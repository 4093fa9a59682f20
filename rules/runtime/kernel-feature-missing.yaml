id: runtime/kernel-feature-missing
severity: critical
doc: The kernel lacks a feature that runc needs.
log:
  match:
    - 'bpf_prog_query\((?P<feature>BPF_CGROUP_DEVICE)\) failed'
    - '[Ee]rror mounting "(?P<feature>mqueue)" to rootfs.*no such device'
    - '(?:(?P<feature>seccomp) is not enabled in your kernel|config provided but (?P<feature>seccomp) not supported)'
when: it.persists
subject: kernel feature missing
title: 'The kernel{{on .nodes}} is built without support for `{{.match.feature}}`, which containers need'
summary: >-
  Vendor kernels for small boards, and old ones, often lack `CONFIG_CGROUP_BPF`, `CONFIG_POSIX_MQUEUE` or `CONFIG_SECCOMP`. Inside a container, the host may deny the call.
fix: |
  1. {{template "where" .nodes}} check the options, and install a kernel that has them:
     ```
     zgrep -E 'CGROUP_BPF|POSIX_MQUEUE|CONFIG_SECCOMP=' /proc/config.gz /boot/config-"$(uname -r)" || true
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Container runtimes, url: "https://kubernetes.io/docs/setup/production-environment/container-runtimes/"}
tests:
  - name: a small board
    expect: diagnosis
    logs: [{text: 'error setting cgroup config for procHooks process: bpf_prog_query(BPF_CGROUP_DEVICE) failed: invalid argument: unknown'}]
  - name: it starts
    expect: silent
    logs: [{text: 'Started container app'}]
