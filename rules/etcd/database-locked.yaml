id: etcd/database-locked
severity: critical
doc: Another etcd process holds the lock on the data folder.
log:
  match:
    - 'db file is flocked by another process'
    - '[Cc]annot lock data directory.*file already locked'
when: it.persists
subject: database locked
title: 'Another etcd process{{on .nodes}} holds the lock on the data folder'
summary: >-
  Two copies run, such as a systemd unit and a static pod, or a container that outlived its kubelet. A large database on a slow disk gives the same line for a moment.
fix: |
  1. {{template "where" .nodes}} see which run, and stop the one that should not. Do not delete the database:
     ```
     pgrep -a etcd
     ```
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Operating etcd clusters, url: "https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/"}
tests:
  - name: two copies
    expect: diagnosis
    logs: [{text: '{"level":"info","msg":"db file is flocked by another process, or taking too long","path":"/var/lib/etcd/member/snap/db"}'}]
  - name: it opens
    expect: silent
    logs: [{text: '{"level":"info","msg":"opened backend db","path":"/var/lib/etcd/member/snap/db"}'}]
