"""Writes each record of a WARC file as a JSON line, as warcio reads it: read_warc.py WARC OUTPUT.

The key "alone" says whether the record can also be read from its offset and length alone.
"""
import base64
import io
import json
import sys
from pathlib import Path

from warcio.archiveiterator import ArchiveIterator

archive = Path(sys.argv[1]).read_bytes()
records = ArchiveIterator(io.BytesIO(archive), check_digests="raise")
with open(sys.argv[2], "w") as output:
    for record in records:
        body = record.content_stream().read()
        offset = records.get_record_offset()
        alone = next(ArchiveIterator(io.BytesIO(archive[offset:offset + records.get_record_length()])))
        print(json.dumps({
            "version": record.rec_headers.protocol,
            "type": record.rec_type,
            "url": record.rec_headers["WARC-Target-URI"],
            "status": int(record.http_headers.get_statuscode()) if record.http_headers else None,
            "digest": record.rec_headers["WARC-Payload-Digest"],
            "alone": alone.rec_headers["WARC-Record-ID"] == record.rec_headers["WARC-Record-ID"],
            "body": base64.b64encode(body).decode(),
        }), file=output)
