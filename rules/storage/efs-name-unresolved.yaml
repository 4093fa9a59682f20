id: storage/efs-name-unresolved
severity: critical
doc: 'The node cannot resolve the EFS file system''s name: it has no mount target in this VPC and zone, or the VPC''s DNS is off.'
log:
  match: '[Ff]ailed to resolve "(?:[\w-]+\.)?fs-\w+\.efs\.'
when: it.persists
subject: efs name unresolved
title: 'The node cannot resolve the EFS file system''s name: it has no mount target in this VPC and zone, or the VPC''s DNS is off'
summary: >-
  The name resolves only through the VPC's own resolver, to the mount target of the node's zone.
fix: |
  1. Check the file system's ID, create a mount target in each zone, and turn on the VPC's DNS resolution and host names.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Troubleshooting EFS mounts, url: "https://docs.aws.amazon.com/efs/latest/ug/troubleshooting-efs-mounting.html"}
tests:
  - name: no mount target
    expect: diagnosis
    logs: [{text: 'Output: Failed to resolve "fs-0a1b2c.efs.eu-west-1.amazonaws.com" - check that your file system ID is correct.'}]
  - name: it mounts
    expect: silent
    logs: [{text: 'MountVolume.SetUp succeeded for volume "data"'}]
