#pragma once

struct sqlite3;

namespace cw {

/// A text that begins with this is tokenized without its stop words.
inline constexpr char skipStopWordsMark = '\3';

/// Adds what the schema needs to an open connection: the functions unpack(), facets() and relevance(), and the FTS5
/// tokenizer "words". Throws StoreError.
void registerExtensions(sqlite3 *connection);

} // namespace cw
