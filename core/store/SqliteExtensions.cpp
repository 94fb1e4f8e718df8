#include "store/SqliteExtensions.h"

#include "base/Ascii.h"
#include "base/Compression.h"
#include "base/Handle.h"
#include "store/Database.h"
#include "store/Facets.h"
#include "store/Relevance.h"
#include "text/StopWords.h"
#include "text/WordSplitter.h"
#include "url/Url.h"

#include <sqlite3.h>

namespace cw {

namespace {

void unpack(sqlite3_context *context, int /*count*/, sqlite3_value **arguments)
{
    const auto *frame = static_cast<const char *>(sqlite3_value_blob(arguments[0]));
    if (const auto text = decompress({frame, size_t(sqlite3_value_bytes(arguments[0]))}))
        sqlite3_result_text64(context, text->c_str(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    else
        sqlite3_result_error_code(context, SQLITE_CORRUPT);
}

void facets(sqlite3_context *context, int /*count*/, sqlite3_value **arguments)
{
    const auto text = [arguments](int index) {
        const auto *bytes = static_cast<const char *>(sqlite3_value_blob(arguments[index]));
        return std::string_view(bytes, size_t(sqlite3_value_bytes(arguments[index])));
    };
    const Url url = Url::parse(text(0)).value_or(Url());
    const std::string tokens = Facets{url.host(), text(1), text(2), text(3), text(4)}.tokens();
    sqlite3_result_text64(context, tokens.c_str(), tokens.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

using TokenSink = int (*)(void *, int, const char *, int, int, int);

int tokenizeFacets(void *context, std::string_view lines, TokenSink sink)
{
    int code = SQLITE_OK;
    while (code == SQLITE_OK && !lines.empty()) {
        const std::string_view token = ascii::takeUntil(lines, '\n').substr(0, longestFacet);
        code = sink(context, 0, token.data(), int(token.size()), 0, 0);
    }
    return code;
}

int tokenize(Fts5Tokenizer * /*instance*/, void *context, int purpose, const char *text, int size, TokenSink sink)
{
    if (size > 0 && text[0] == facetMark)
        return tokenizeFacets(context, {text, size_t(size)}, sink);
    WordSplitter words({text, size_t(size)});
    const bool skipsStopWords = size > 0 && text[0] == skipStopWordsMark;
    while (words.next()) {
        if (skipsStopWords && isStopWord(words.word()))
            continue;
        // A query may end in the middle of a document's run, where no single character is indexed.
        if (words.overlapsPrevious() && words.endsRun() && (purpose & FTS5_TOKENIZE_QUERY) && int(words.end()) == size)
            break;
        const std::string_view word = words.word();
        if (const int code = sink(context, 0, word.data(), int(word.size()), int(words.start()), int(words.end())))
            return code;
    }
    return SQLITE_OK;
}

fts5_api *findFts5(sqlite3 *connection)
{
    Handle<sqlite3_stmt, sqlite3_finalize> statement;
    sqlite3_prepare_v2(connection, "SELECT fts5(?1)", -1, std::out_ptr(statement), nullptr);
    fts5_api *api = nullptr;
    if (statement) {
        sqlite3_bind_pointer(statement.get(), 1, static_cast<void *>(&api), "fts5_api_ptr", nullptr);
        sqlite3_step(statement.get());
    }
    return api;
}

} // namespace

void registerExtensions(sqlite3 *connection)
{
    fts5_api *const fts5 = findFts5(connection);
    if (!fts5)
        throw StoreError(sqlite3_errmsg(connection));

    fts5_tokenizer tokenizer{
        .xCreate =
            [](void *shared, const char **, int, Fts5Tokenizer **instance) {
                // The tokenizer has no state, but FTS5 wants a pointer that is not null.
                *instance = static_cast<Fts5Tokenizer *>(shared);
                return SQLITE_OK;
            },
        .xDelete = [](Fts5Tokenizer *) {},
        .xTokenize = tokenize,
    };
    constexpr int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS;
    if (fts5->xCreateTokenizer(fts5, "words", fts5, &tokenizer, nullptr) != SQLITE_OK ||
        fts5->xCreateFunction(fts5, "relevance", nullptr, relevance, nullptr) != SQLITE_OK ||
        sqlite3_create_function(connection, "facets", 5, flags, nullptr, facets, nullptr, nullptr) != SQLITE_OK ||
        sqlite3_create_function(connection, "unpack", 1, flags, nullptr, unpack, nullptr, nullptr) != SQLITE_OK)
        throw StoreError(sqlite3_errmsg(connection));
}

} // namespace cw
