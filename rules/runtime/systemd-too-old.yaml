id: runtime/systemd-too-old
severity: critical
doc: systemd is too old for the cgroup properties that the kubelet and runc set.
log:
  match: '(?:Cannot set property \w+Accounting, or unknown property|Unknown interface ''org\.freedesktop\.systemd1\.Manager'')'
when: it.persists
subject: systemd too old
title: 'systemd{{on .nodes}} is too old for the cgroup properties that the kubelet and runc set'
summary: >-
  With the systemd cgroup driver, each pod's cgroup is a systemd unit. Early builds for CentOS 7 lack `TasksAccounting`.
fix: |
  1. {{template "where" .nodes}} upgrade the `systemd` package, and reboot.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Container runtimes, url: "https://kubernetes.io/docs/setup/production-environment/container-runtimes/"}
tests:
  - name: CentOS 7
    expect: diagnosis
    logs: [{text: 'Failed to start ContainerManager failed to initialize top level QOS containers: Cannot set property TasksAccounting, or unknown property.'}]
  - name: a setting
    expect: silent
    logs: [{text: 'DefaultTasksAccounting=yes'}]
