# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Rules
# Images and documents. Only a file's header is read.

- id: base64-invalid
  severity: error
  summary: Image data is base64.
  at: ImageSource.base64
  condition: not is_base64(item.data)
  path: data
  message: This data is not base64.
  fix: Send the file's bytes as base64, without a "data:" prefix.
  source: probes@2026-10
  evidence: seen

- id: image-unreadable
  severity: error
  summary: An image is a JPEG, PNG, GIF or WebP file.
  at: ImageSource.base64
  condition: known(item.media_type) and file_type(item.data) in set.other_file_types
  path: data
  message: This data is not a JPEG, PNG, GIF or WebP image.
  fix: Convert the file to one of the four, or send a PDF as a document block.
  source: probes@2026-10
  evidence: seen

- id: image-type-mismatch
  severity: error
  summary: An image's media type is that of its bytes.
  at: ImageSource.base64
  condition: >-
    file_type(item.data) in set.image_types
    and file_type(item.data) != item.media_type
  path: media_type
  message: The data is {file_type(item.data)}, not {item.media_type}.
  fix: Set media_type to {file_type(item.data)}.
  wordings:
    - when: endpoint == "converse"
      fix: Set the format to that of the data.
  source: probes@2026-10
  evidence: seen

- id: image-too-large
  severity: error
  summary: An image has a limited size.
  at: ImageSource.base64
  condition: length(item.data) > platform.max_image_length
  path: data
  message: >-
    This image has {length(item.data)} bytes as base64; {platform.name} takes
    {platform.max_image_length}.
  fix: Scale it down or compress it.
  source: reports@2026-12
  evidence: seen

- id: image-side-too-long
  severity: error
  summary: An image has a limited width and height.
  at: ImageSource.base64
  condition: longest_side(item.data) > limit.max_image_side
  path: data
  message: This image has a side of {longest_side(item.data)} pixels; the most is {limit.max_image_side}.
  fix: Scale it down or cut it into parts.
  source: reports@2026-12
  evidence: seen

- id: image-side-too-long-among-many
  severity: error
  summary: In a request with many images, each has a lower limit on its sides.
  at: ImageSource.base64
  last: true
  condition: >-
    longest_side(item.data) > limit.earlier_max_side_among_many and (images > limit.many_images
    or (platform.documents_count_as_images and images_and_documents > limit.many_images))
  # What stands before a compaction is ignored, and may not count.
  refused_when: >-
    longest_side(item.data) > limit.max_side_among_many and compactions == 0 and not
    partner_platform
  path: data
  message: >-
    This image has a side of {longest_side(item.data)} pixels. With over {limit.many_images}
    images the most is {limit.max_side_among_many}, and was {limit.earlier_max_side_among_many}.
  fix: Scale it down, or send fewer images.
  source: vision@2026-11-21
  evidence: seen

- id: image-not-to-be-scaled
  severity: error
  summary: An image that may not be scaled down is small enough as it is.
  at: ImageSource.base64
  condition: >-
    unscaled_image and (longest_side(item.data) > limit.max_unscaled_side
    or patch_count(item.data, limit.patch_side) > limit.max_unscaled_tokens
    or (not model.high_resolution_images and (longest_side(item.data) > limit.standard_unscaled_side
    or patch_count(item.data, limit.patch_side) > limit.standard_unscaled_tokens)))
  path: data
  message: >-
    This image has a side of {longest_side(item.data)} pixels and
    {patch_count(item.data, limit.patch_side)} visual tokens, and may not be scaled down here.
  fix: Scale it to {limit.max_unscaled_side} pixels and {limit.max_unscaled_tokens} tokens at most.
  wordings:
    - when: not model.high_resolution_images
      fix: Scale it to {limit.standard_unscaled_side} pixels and {limit.standard_unscaled_tokens} tokens at most.
  source: vision@2026-11-21
  evidence: documented

- id: images-too-many
  severity: error
  summary: A request has a limited number of images.
  condition: images > limit.fewest_images_allowed and images > model.max_images
  refused_when: not beta("context-1m-2025-08-07") and compactions == 0
  path: messages
  message: The request has {images} images; {model.name} takes {model.max_images}.
  fix: Send at most {model.max_images}. Remove older images, or split the request.
  source: vision@2026-11-21
  evidence: inferred

- id: request-too-large
  severity: error
  summary: A request has a limited size. Only its images and documents are counted.
  condition: >-
    media_bytes > limit.least_request_bytes and media_bytes > platform.max_request_bytes
    and endpoint != "batches"
  # AWS quotes a higher limit than Anthropic does.
  refused_when: platform not in set.bedrock
  path: messages
  message: >-
    The images and documents alone have {media_bytes} bytes as base64; a request to
    {platform.name} may have {platform.max_request_bytes}.
  fix: Send fewer or smaller files.
  source: errors@2026-11-21
  evidence: documented

- id: container-upload-not-on-platform
  severity: error
  summary: The platform has no Files API for uploads to a container.
  at: Block.container_upload
  condition: not platform.file_sources
  message: "{platform.name} has no Files API."
  fix: Remove the block, and send the file as a document.
  source: bedrock-runtime@2026-11-21
  evidence: inferred

- id: pdf-invalid
  severity: error
  summary: A base64 document is a PDF.
  at: DocumentSource.base64
  condition: >-
    item.media_type == "application/pdf"
    and (not is_base64(item.data) or file_type(item.data) != "application/pdf")
  path: data
  message: This data is not a PDF in base64.
  fix: Send a PDF's bytes as base64, or plain text with a source of type "text".
  wordings:
    - when: endpoint == "converse"
      fix: Send a PDF's bytes, or set the format to that of the file.
  source: probes@2026-10
  evidence: seen

- id: image-url-source-unsupported
  severity: error
  summary: The platform does not fetch images by URL.
  at: ImageSource.url
  condition: not platform.url_sources
  message: "{platform.name} does not fetch a URL."
  fix: Download the file, and send it as base64.
  covers: [image-url-not-https]
  source: reports@2026-12
  evidence: seen

- id: document-url-source-unsupported
  severity: error
  summary: The platform does not fetch documents by URL.
  at: DocumentSource.url
  condition: not platform.url_sources
  message: "{platform.name} does not fetch a URL."
  fix: Download the file, and send it as base64.
  covers: [document-url-not-https]
  source: reports@2026-12
  evidence: seen

- id: image-url-not-https
  severity: error
  summary: The URL of each image is an HTTPS one.
  at: ImageSource.url
  condition: not matches(item.url, "[hH][tT][tT][pP][sS]:.*")
  path: url
  message: The API fetches only HTTPS URLs.
  fix: Send an https URL, or the file as base64.
  source: probes@2026-10
  evidence: seen

- id: document-url-not-https
  severity: error
  summary: The URL of each document is an HTTPS one.
  at: DocumentSource.url
  condition: not matches(item.url, "[hH][tT][tT][pP][sS]:.*")
  path: url
  message: The API fetches only HTTPS URLs.
  fix: Send an https URL, or the file as base64.
  source: probes@2026-10
  evidence: inferred

- id: image-file-source-unsupported
  severity: error
  summary: The platform has no Files API for images.
  at: ImageSource.file
  condition: not platform.file_sources
  message: "{platform.name} has no Files API."
  fix: Send the file as base64.
  source: vision@2026-08-22
  evidence: inferred

- id: document-file-source-unsupported
  severity: error
  summary: The platform has no Files API for documents.
  at: DocumentSource.file
  condition: not platform.file_sources
  message: "{platform.name} has no Files API."
  fix: Send the file as base64.
  source: pdf-support@2026-08-22
  evidence: inferred

- id: image-file-id-malformed
  severity: warning
  warns_of: refusal
  summary: The file id of each image is one that the Files API gave.
  at: ImageSource.file
  condition: not matches(item.file_id, "file_.+")
  path: file_id
  message: "{item.file_id} does not look like an id from the Files API, which starts with file_."
  fix: Upload the file, and send the id that comes back.
  source: probes@2026-10

- id: document-file-id-malformed
  severity: warning
  warns_of: refusal
  summary: The file id of each document is one that the Files API gave.
  at: DocumentSource.file
  condition: not matches(item.file_id, "file_.+")
  path: file_id
  message: "{item.file_id} does not look like an id from the Files API, which starts with file_."
  fix: Upload the file, and send the id that comes back.
  source: probes@2026-10
