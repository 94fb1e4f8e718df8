#pragma once

#include <sqlite3.h>

namespace cw {

/// The FTS5 function relevance(word_index, last row id): BM25, higher for a better match, with titles and headings
/// counting more. FTS5's own reads every document of each word before its first answer; this one takes a sample.
void relevance(const Fts5ExtensionApi *api, Fts5Context *match, sqlite3_context *result, int count,
               sqlite3_value **arguments);

} // namespace cw
