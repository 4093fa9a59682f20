package objects

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"maps"
	"strings"

	"inquest/internal/cli"
	"inquest/internal/facts"
	"inquest/internal/redact"
)

// Object is an API object. One that a Catalog gives out is redacted, and holds no terminal escapes.
type Object struct {
	Kind   *Kind
	stored facts.APIObject
	root   value
	// printed is what kubectl worked out, for one that was read from its tables or descriptions.
	printed value
}

// Name is the object's name.
func (o Object) Name() string { return o.root.text("metadata.name") }

// Namespace is empty for a cluster-wide object.
func (o Object) Namespace() string { return o.root.text("metadata.namespace") }

// Metadata is the object's metadata, for encoding.
func (o Object) Metadata() any { return o.root.key("metadata").raw }

// Data is the whole object, for encoding.
func (o Object) Data() any { return o.root.raw }

func decode(k *Kind, stored facts.APIObject) (Object, error) {
	raw, err := stored.JSON()
	if err != nil {
		return Object{}, err
	}
	root, decoder := fields{}, json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	if err := decoder.Decode(&root); err != nil {
		return Object{}, err
	}
	o := Object{Kind: k, stored: stored, root: value{root}, printed: value{root["printed"]}}
	delete(root, "printed")
	delete(root, "reduced")
	if k.storedAs() == coreEvents {
		o.toCoreEvent()
	}
	o.identify(o.root.text("apiVersion"))
	return o, nil
}

// identify sets the fields that name the object.
func (o Object) identify(apiVersion string) {
	root, metadata := o.root.fields(), o.root.key("metadata").fields()
	if metadata == nil {
		metadata = fields{}
	}
	if apiVersion == "" {
		apiVersion = o.Kind.APIVersion()
	}
	root["apiVersion"], root["kind"], root["metadata"], metadata["name"] = apiVersion, o.Kind.Kind, metadata, o.stored.Name
	if o.stored.Namespace != "" {
		metadata["namespace"] = o.stored.Namespace
	}
}

// coreEventFields gives the core group's name for each field that events.k8s.io names otherwise.
var coreEventFields = map[string]string{
	"regarding": "involvedObject", "note": "message", "deprecatedSource": "source", "deprecatedCount": "count",
	"deprecatedFirstTimestamp": "firstTimestamp", "deprecatedLastTimestamp": "lastTimestamp", "reportingController": "reportingComponent",
}

func (o Object) toCoreEvent() {
	root := o.root.fields()
	for name, coreName := range coreEventFields {
		if given, has := root[name]; has {
			root[coreName] = given
			delete(root, name)
		}
	}
	root["apiVersion"] = "v1"
	// kubectl's tables and descriptions leave it out.
	if target := o.root.key("involvedObject"); o.stored.Partial && target.fields() != nil && target.text("kind") != "Node" && target.text("namespace") == "" {
		target.fields()["namespace"] = o.stored.Namespace
	}
}

func (c *Catalog) redacted(o Object) Object {
	apiVersion := o.root.text("apiVersion")
	c.redactor.Object(o.root.fields())
	o.identify(apiVersion)
	o.root.raw = asText(o.root.raw)
	return o
}

// asText spells out the control characters in every key and string.
func asText(raw any) any {
	switch raw := raw.(type) {
	case string:
		return cli.PrintableText(raw)
	case []any:
		for i := range raw {
			raw[i] = asText(raw[i])
		}
	case fields:
		clean := make(fields, len(raw))
		for key, below := range raw {
			clean[cli.Printable(key)] = asText(below)
		}
		return clean
	}
	return raw
}

// Served is the object for a client that decodes it into Kubernetes' own types, which have no room
// for a mark in place of a number, a time or base64. Everything has one resource version, since nothing changes.
func (o Object) Served(resourceVersion string) any {
	root := maps.Clone(o.root.fields())
	if original, err := decode(o.Kind, o.stored); err == nil {
		fitTypes(root, original.root)
	}
	if o.Kind.GroupKind == (facts.GroupKind{Kind: "Secret"}) {
		for key := range o.root.key("data").fields() {
			o.root.key("data").fields()[key] = []byte(redact.Mark)
		}
	}
	for name, coreName := range coreEventFields {
		if given, has := root[coreName]; has && o.Kind.GroupKind == newEvents {
			root[name] = given
			delete(root, coreName)
		}
	}
	root["apiVersion"] = o.Kind.APIVersion()
	if metadata := o.root.key("metadata"); metadata.text("resourceVersion") == "" {
		metadata.fields()["resourceVersion"] = resourceVersion
	}
	return root
}

func fitTypes(clean any, original value) {
	if items, isList := clean.([]any); isList {
		for i, before := range original.list() {
			fitTypes(items[i], before)
		}
	}
	object, _ := clean.(fields)
	for key, below := range object {
		before := original.key(key)
		text, isText := below.(string)
		_, wasText := before.raw.(string)
		switch {
		case !isText:
			fitTypes(below, before)
		case key == "caBundle" || key == "request" || key == "certificate":
			if _, err := base64.StdEncoding.DecodeString(text); err != nil {
				object[key] = []byte(text)
			}
		case strings.Contains(text, redact.Mark) && (!wasText || !before.time().IsZero()):
			delete(object, key)
		}
	}
}
