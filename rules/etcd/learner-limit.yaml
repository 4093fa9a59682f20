id: etcd/learner-limit
severity: critical
doc: A node cannot join etcd while another one is still a learner.
log:
  match: 'etcdserver: too many learner members in cluster'
  from: [etcd, kubeadm, k8sd]
  quiet: 5m
when: it.persists
supersedes: [{rule: etcd/join-blocked, same: [node]}]
subject: learner limit
title: 'A control-plane node cannot join, because etcd allows one learner at a time and already has one'
summary: >-
  A new member is a learner until it has caught up and is promoted. Two nodes joined at once, or an earlier join failed and left its learner behind.
fix: |
  1. See which member is the learner, with `etcdctl member list -w table` on a working member.
  2. Wait until it is promoted, and join the nodes one after another. If its node is gone for good, remove that member.
verify: '{{template "command-succeeds"}}'
references:
  - {title: etcd learner design, url: "https://etcd.io/docs/v3.5/learning/design-learner/"}
tests:
  - name: two joins at once
    expect: diagnosis
    logs: [{text: 'error execution phase control-plane-join/etcd: error creating local etcd static pod manifest file: etcdserver: too many learner members in cluster'}]
  - name: it is still catching up
    expect: silent
    logs: [{text: 'etcdserver: can only promote a learner member which is in sync with leader'}]
