package kube

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"inquest/internal/distro"
)

// lenient accepts what other tools' editing and encodings leave behind.
var lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true), json.Deterministic(true),
	json.FormatNilMapAsNull(true), json.FormatNilSliceAsNull(true))

// envelope is any object, taken apart just enough to name it and to clean it.
type envelope struct {
	APIVersion string `json:"apiVersion,omitzero"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Name            string            `json:"name"`
		Namespace       string            `json:"namespace,omitzero"`
		UID             string            `json:"uid,omitzero"`
		ResourceVersion scalar            `json:"resourceVersion,omitzero"`
		Created         scalar            `json:"creationTimestamp,omitzero"`
		Labels          jsontext.Value    `json:"labels,omitzero"`
		Annotations     map[string]scalar `json:"annotations,omitzero"`
		ManagedFields   dropped           `json:"managedFields,omitzero"`
		Rest            jsontext.Value    `json:",embed"`
	} `json:"metadata"`
	Data       borrowed       `json:"data,omitzero"`
	StringData borrowed       `json:"stringData,omitzero"`
	Rest       jsontext.Value `json:",embed"`
	Spec       borrowed       `json:"spec,omitzero"`
	Status     borrowed       `json:"status,omitzero"`
	// Reduced is collect's mark on an object of which it kept only the metadata and the status.
	Reduced bool `json:"reduced,omitzero"`
}

// borrowed is a value that is not copied out of the bytes that it was decoded from. A stream would overwrite it.
type borrowed []byte

func (b *borrowed) UnmarshalJSONFrom(d *jsontext.Decoder) error {
	value, err := d.ReadValue()
	*b = borrowed(value)
	return err
}

func (b borrowed) MarshalJSONTo(e *jsontext.Encoder) error { return e.WriteValue(jsontext.Value(b)) }

// dropped is a value that is neither kept nor written. It is true if there was one.
type dropped bool

func (there *dropped) UnmarshalJSONFrom(d *jsontext.Decoder) error {
	*there = true
	return d.SkipValue()
}

func (dropped) IsZero() bool { return true }

// live says whether the object has been through an apiserver.
func (e *envelope) live() bool {
	m := &e.Metadata
	return m.ResourceVersion != "" || m.Created != "" || bytes.Contains(e.Status, []byte(`"phase"`)) || bytes.Contains(e.Status, []byte(`"type"`))
}

func (e *envelope) labels() map[string]scalar {
	var labels map[string]scalar
	_ = json.Unmarshal(e.Metadata.Labels, &labels, lenient) // The typed decoder reports bad labels.
	return labels
}

// item packs the object, less what is bulky or secret. JSON with no white space and nothing to remove is packed as it is.
func (e *envelope) item(kindName string, raw []byte, compact bool, p *packer) (*Item, error) {
	m := &e.Metadata
	if m.Name == "" {
		return nil, errors.New("it has no name")
	}
	item := &Item{Key: Key{kindName, m.Namespace, m.Name}, wholeSpec: !e.Reduced}
	switch {
	case e.Reduced:
		item.Detail = Reduced
	case e.live():
		item.Detail = Whole
	}
	if created := parseTime(string(m.Created)); created.Nanosecond() == 0 {
		item.created = created.Unix()
		item.plain = !bytes.Contains(e.Status, []byte(`"conditions"`)) && !bytes.Contains(m.Rest, []byte(`"deletionTimestamp"`))
	}
	if kindName != "Pod" && kindName != "Event" {
		item.UID = m.UID
	}
	if kindName == "Node" {
		item.Distribution = e.distribution()
	}
	if changed := e.clean(kindName); changed || !compact || item.Detail != Whole {
		p.cleaned.Reset()
		if err := json.MarshalWrite(&p.cleaned, e, lenient); err != nil {
			return nil, err
		}
		raw = p.cleaned.Bytes()
	}
	item.Seen = latestTime(raw)
	p.add(item, raw)
	return item, nil
}

const lastApplied = "kubectl.kubernetes.io/last-applied-configuration"

// clean says whether the envelope now differs from the JSON that it came from.
func (e *envelope) clean(kindName string) (changed bool) {
	if kindName == "Secret" || e.storesRelease(kindName) {
		e.removeValues()
		changed = true
	}
	if _, has := e.Metadata.Annotations[lastApplied]; has {
		delete(e.Metadata.Annotations, lastApplied)
		changed = true
	}
	if place, stored := groupKind(kindName); stored && e.Kind != place.Kind {
		e.Kind, changed = place.Kind, true
	}
	return changed || bool(e.Metadata.ManagedFields)
}

// removeValues keeps only the names of a Secret's keys. Tools copy its values into annotations, so few of those stay.
func (e *envelope) removeValues() {
	var keys map[string]dropped
	for _, values := range []borrowed{e.Data, e.StringData} {
		if jsontext.Value(values).Kind() == '{' {
			_ = json.Unmarshal(values, &keys, lenient) // Any object decodes.
		}
	}
	blank := map[string]string{}
	for key := range keys {
		blank[key] = ""
	}
	e.Data, e.StringData = mustJSON(blank), nil
	maps.DeleteFunc(e.Metadata.Annotations, func(key string, _ scalar) bool {
		return !strings.HasPrefix(key, "kubernetes.io/service-account.") && !strings.HasPrefix(key, "cert-manager.io/")
	})
}

func (e *envelope) distribution() string {
	var status struct {
		Info nodeInfo `json:"nodeInfo"`
	}
	_ = json.Unmarshal(e.Status, &status, lenient) // The typed decoder reports a bad status.
	labels := e.labels()
	return distro.OfNode(status.Info.Kubelet, func(key string) bool { return labels[key] != "" || e.Metadata.Annotations[key] != "" }).Name
}

// pastTimes are the fields that say when something happened. Others, such as notAfter, can lie ahead.
var pastTimes = []string{
	"creationTimestamp", "lastTransitionTime", "lastHeartbeatTime", "startTime", "startedAt", "finishedAt", "renewTime",
	"lastTimestamp", "deprecatedLastTimestamp", "eventTime", "lastObservedTime",
}

// latestTime finds the latest of those in compact JSON. Times in UTC sort as text does.
func latestTime(object []byte) time.Time {
	var latest []byte
	for {
		end := bytes.Index(object, []byte(`Z"`))
		if end < 0 {
			return parseTime(string(latest))
		}
		start := bytes.LastIndexByte(object[:end], '"') + 1
		if value := object[start : end+1]; bytes.Compare(value, latest) > 0 {
			field := bytes.TrimSuffix(object[:start], []byte(`":"`))
			if slices.Contains(pastTimes, string(field[bytes.LastIndexByte(field, '"')+1:])) {
				latest = value
			}
		}
		object = object[end+len(`Z"`):]
	}
}

// mustJSON is for values that this package has built.
func mustJSON(value any) []byte {
	raw, err := json.Marshal(value, lenient)
	if err != nil {
		panic(err)
	}
	return raw
}

// Plain rewords the JSON library's errors, whose wording varies on purpose and can quote a secret value.
func Plain(err error) error {
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		return errors.New("a value of the wrong type at " + string(wrong.JSONPointer))
	}
	if broken, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return broken.Err
	}
	return err
}
