id: storage/several-default-classes
severity: critical
doc: More than one StorageClass is marked as the default, so a claim with no class is refused.
log:
  match: '\d+ default StorageClasses were found'
when: it.persists
subject: several default classes
title: More than one StorageClass is marked as the default, so a claim with no class is refused
summary: >-
  An installer such as Longhorn's marks its own, beside the distribution's.
fix: |
  1. Set `storageclass.kubernetes.io/is-default-class` to `false` on all but one:
     ```
     kubectl get storageclass
     ```
verify: '{{template "command-succeeds"}}'
references:
  - {title: Persistent Volumes, url: "https://kubernetes.io/docs/concepts/storage/persistent-volumes/"}
tests:
  - name: two defaults
    expect: diagnosis
    logs: [{text: 'persistentvolumeclaims "data" is forbidden: Internal error occurred: 2 default StorageClasses were found'}]
  - name: one default
    expect: silent
    logs: [{text: 'local-path (default)'}]
