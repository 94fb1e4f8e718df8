#pragma once

#include "parse/ContentType.h"
#include "parse/Page.h"
#include "store/Database.h"
#include "store/Ids.h"

#include <optional>

namespace cw {

/// What a version was made with, which decides the profiles that it can serve.
struct Extraction {
    /// A hash of the settings under which a server may send something else: host override, agent, login
    /// and renderer.
    uint64_t source = 0;
    /// A hash of the settings under which the same bytes give another page.
    uint64_t reading = 0;
    bool text = false;
    bool anchorText = false;
    bool body = false;

    bool serves(const Extraction &wanted) const
    {
        return source == wanted.source && reading == wanted.reading && text >= wanted.text &&
               anchorText >= wanted.anchorText && body >= wanted.body;
    }
};

/// What a response turned out to be.
struct Content {
    int status = 0;
    std::string mediaType;
    int64_t size = 0;
    std::optional<WallTime> lastModified;
    /// If not, the page's title and text come from its URL.
    bool isParsed = false;
    Page page;
    /// For the detection of traps; empty unless its URL could belong to one.
    std::string fingerprint;
    /// It has scripts, and hardly any text or links without them.
    bool needsScripts = false;
};

/// How a response arrived.
struct Receipt {
    WallTime time;
    /// The body is what the browser made of the page.
    bool isRendered = false;
    /// As in LoadResult.
    std::string head;
};

/// One load of a URL, ready to be stored. The work of compressing is done before it reaches the writer.
struct NewVersion {
    uint64_t hash = 0;
    Extraction extraction;
    bool skipsStopWords = false;
    Content content;
    std::string robotsTags; ///< The X-Robots-Tag headers, one per line.
    Receipt receipt;
    uint64_t textHash = 0;
    std::string compressedLinks;
    std::string compressedHeadings;
    std::string compressedText;
    std::string compressedBody;

    /// Links, headings and text. Also hashes the text.
    void compressPage();
};

/// When a server last vouched for a version, and how to ask it again.
struct Confirmation {
    WallTime time;
    WallTime freshUntil;
    std::string etag;
    std::string lastModified;
    /// A 304 that lacks these headers leaves them in force (RFC 9111, section 4.3.4).
    std::string cacheControl;
    std::string expires;
};

/// The version that a URL's server sent last.
struct LatestVersion {
    VersionId id = VersionId::None;
    int status = 0;
    uint64_t hash = 0;
    Extraction extraction;
    Confirmation confirmation;
};

/// Enough of a response to parse it again.
struct StoredCopy {
    std::string mediaType;
    std::string charset;
    std::string robotsTags;
    std::string compressedBody;
    Receipt receipt;

    ContentType type() const { return {mediaType, Charset::fromLabel(charset)}; }
};

namespace versions {

enum class Text { Skip, Read };

VersionId insert(Database &database, UrlId url, const NewVersion &version);
Content content(Database &database, VersionId version, Text text);
StoredCopy copy(Database &database, VersionId version);
bool skipsStopWords(Database &database, VersionId version);
/// Of the response that it was made from.
uint64_t hash(Database &database, VersionId version);
bool isParsed(Database &database, VersionId version);
/// 0 if it has no text.
uint64_t textHash(Database &database, VersionId version);
/// For LinkListReader. Empty if there is no such version.
std::string links(Database &database, VersionId version);
/// False once the user has deleted it.
bool exists(Database &database, VersionId version, UrlId url);

std::optional<LatestVersion> latest(Database &database, UrlId url);
void setLatest(Database &database, UrlId url, VersionId version, const Confirmation &confirmation);
/// Makes the next crawl load the URL in full.
void forgetLatest(Database &database, UrlId url);

/// Decompresses a column. Throws StoreError if it is damaged.
std::string unpacked(std::string_view frame);

} // namespace versions

} // namespace cw
