id: storage/claim-does-not-fit-volume
severity: critical
doc: A claim names a volume to which it cannot bind.
log:
  match:
    - '[Cc]annot bind to requested volume "[^"]+": (?P<reason>.+)'
    - 'volume "[^"]+" (?P<reason>already bound to a different claim)'
when: it.persists
subject: claim does not fit volume
title: 'The claim cannot bind to the PersistentVolume that it names: {{.match.reason}}'
summary: >-
  Class, access modes, size and volume mode must fit. A claim with no `storageClassName` gets the default class, and a Released volume keeps its old `claimRef`.
fix: |
  1. Compare them. Set `storageClassName` alike on both, or remove `claimRef` from a Released volume whose data this claim may have:
     ```
     kubectl get pv; kubectl get pvc -A
     ```
verify: '`kubectl get pvc -A` shows the claims as Bound.'
references:
  - {title: Persistent Volumes, url: "https://kubernetes.io/docs/concepts/storage/persistent-volumes/"}
tests:
  - name: the default class
    expect: diagnosis
    logs: [{text: 'Cannot bind to requested volume "data": storageClassName does not match'}]
  - name: it binds
    expect: silent
    logs: [{text: 'Successfully provisioned volume pvc-1a'}]
