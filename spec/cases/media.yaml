# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases

- id: base64-invalid
  severity: error
  path: messages.0.content.0.source.data
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/png,
           data: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB"}}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB}}]}

- id: image-unreadable
  severity: error
  path: messages.0.content.0.source.data
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/png,
           data: "SGkgdGhlcmUsIGZlcm4="}}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB}}]}

- id: image-type-mismatch
  severity: error
  path: messages.0.content.0.source.media_type
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/jpeg,
           data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB}}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB}}]}

- id: image-side-too-long
  severity: error
  path: messages.0.content.0.source.data
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAH0EAAAAB}}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAH0AAAAAB}}]}

- id: image-side-too-long-among-many
  severity: error
  path: messages.0.content.0.source.data
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAC7kAAAAB}}, &image {type: image, source: {type: file,
           file_id: file_01}}, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAC7kAAAAB}}, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image]}
  warns:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAB9EAAAAB}}, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image]}

- id: image-not-to-be-scaled
  severity: error
  path: messages.0.content.0.source.data
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAC7gAAAAB}, transformations: {oversized_image: error}}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAC7gAAAAB}}]}

- id: images-too-many
  severity: error
  path: messages
  fires:
    request: &too_many
      model: claude-haiku-4-5
      messages:
        - {role: user, content: [*image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image]}
  passes:
    request:
      model: claude-haiku-4-5
      messages:
        - {role: user, content: [*image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image, *image,
           *image, *image, *image]}
  warns:
    request: *too_many
    context: {betas: [context-1m-2025-08-07]}

- id: pdf-invalid
  severity: error
  path: messages.0.content.0.source.data
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: document, source: {type: base64,
           media_type: application/pdf, data: YSxiLGMK}}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: document, source: {type: base64,
           media_type: application/pdf, data: JVBERi0xLjQK}}]}

- id: image-url-source-unsupported
  severity: error
  path: messages.0.content.0.source
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: url,
           url: "https://example.com/a"}}]}
    context: {platform: vertex}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: url,
           url: "https://example.com/a"}}]}

- id: document-url-source-unsupported
  severity: error
  path: messages.0.content.0.source
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: document, source: {type: url,
           url: "https://example.com/a"}}]}
    context: {platform: vertex}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: document, source: {type: url,
           url: "https://example.com/a"}}]}

- id: image-url-not-https
  severity: error
  path: messages.0.content.0.source.url
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: url, url: "http://example.com/a"}}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: url,
           url: "https://example.com/a"}}]}

- id: document-url-not-https
  severity: error
  path: messages.0.content.0.source.url
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: document, source: {type: url,
           url: "http://example.com/a"}}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: document, source: {type: url,
           url: "https://example.com/a"}}]}

- id: image-file-source-unsupported
  severity: error
  path: messages.0.content.0.source
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: file, file_id: file_01}}]}
    context: {platform: vertex}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: file, file_id: file_01}}]}

- id: document-file-source-unsupported
  severity: error
  path: messages.0.content.0.source
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: document, source: {type: file, file_id: file_01}}]}
    context: {platform: vertex}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: document, source: {type: file, file_id: file_01}}]}

- id: image-file-id-malformed
  severity: warning
  path: messages.0.content.0.source.file_id
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: file, file_id: file-01}}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: image, source: {type: file, file_id: file_01}}]}

- id: document-file-id-malformed
  severity: warning
  path: messages.0.content.0.source.file_id
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: document, source: {type: file, file_id: file-01}}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: [{type: document, source: {type: file, file_id: file_01}}]}

- id: container-upload-not-on-platform
  severity: error
  path: messages.0.content.0
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: [{type: container_upload, file_id: file_1}]}]}
    context: {platform: vertex}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: [{type: container_upload, file_id: file_1}]}]}
