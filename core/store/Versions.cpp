#include "store/Versions.h"

#include "base/Compression.h"
#include "base/Hash.h"
#include "base/Tr.h"

namespace cw {

void NewVersion::compressPage()
{
    compressedLinks = compress(content.page.links, Effort::Light);
    compressedHeadings = compress(content.page.headings, Effort::Light);
    compressedText = compress(content.page.text);
    textHash = content.page.text.empty() ? 0 : hash64(content.page.text);
}

namespace versions {

namespace {

StoreError damagedPage()
{
    return StoreError([] { return Tr::tr("a stored page is damaged"); });
}

int toBits(const RobotsDirectives &robots)
{
    return int(robots.noindex) | int(robots.nofollow) << 1 | int(robots.noarchive) << 2;
}

RobotsDirectives robotsFrom(int64_t bits)
{
    return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
}

} // namespace

std::string unpacked(std::string_view frame)
{
    auto bytes = decompress(frame);
    if (!bytes)
        throw damagedPage();
    return std::move(*bytes);
}

VersionId insert(Database &database, UrlId url, const NewVersion &version)
{
    const Extraction &extraction = version.extraction;
    const Content &content = version.content;
    const Page &page = content.page;
    const Statement inserted = database.run(
        "INSERT OR FAIL INTO version VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS TEXT), "
        "CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT), "
        "CAST(? AS TEXT), CAST(? AS TEXT), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        url, content.status, version.hash, extraction.source, extraction.reading, extraction.text,
        extraction.anchorText, extraction.body, version.skipsStopWords, content.isParsed, toBits(page.robots),
        content.size, content.lastModified, page.date, version.robotsTags, content.mediaType, page.charset.name(),
        page.title, page.description, page.language, page.canonical, page.author, page.keywords, page.terms,
        content.fingerprint, content.needsScripts, version.textHash, version.receipt.time, version.receipt.isRendered,
        version.receipt.head, version.compressedLinks, version.compressedHeadings, version.compressedText,
        version.compressedBody);
    return VersionId(inserted.insertedId());
}

Content content(Database &database, VersionId version, Text text)
{
    Statement row =
        database.run("SELECT status, media_type, size, last_modified, is_parsed, title, description, language, "
                     "canonical, author, keywords, date, iif(?, headings, ''), iif(?, text, ''), terms, links, "
                     "robots, charset, fingerprint, needs_scripts FROM version WHERE id = ?",
                     text, text, version);
    if (!row.next())
        throw StoreError([] { return Tr::tr("a stored page is missing"); });
    return {row.number<int>(),
            row.bytes(),
            row.number(),
            row.optionalTime(),
            row.number<bool>(),
            Page{row.bytes(), row.bytes(), row.bytes(), row.bytes(), row.bytes(), row.bytes(), row.optionalTime(),
                 unpacked(row.bytes()), unpacked(row.bytes()), row.bytes(), unpacked(row.bytes()),
                 robotsFrom(row.number()), Charset::fromLabel(row.bytes()).value_or(Charset())},
            row.bytes(),
            row.number<bool>()};
}

StoredCopy copy(Database &database, VersionId version)
{
    Statement row = database.run(
        "SELECT media_type, charset, robots_tags, body, received, is_rendered, head FROM version WHERE id = ?",
        version);
    return row.next() ? StoredCopy{row.bytes(),
                                   row.bytes(),
                                   row.bytes(),
                                   row.bytes(),
                                   {row.time(), row.number<bool>(), row.bytes()}}
                      : StoredCopy();
}

bool skipsStopWords(Database &database, VersionId version)
{
    return database.number<bool>("SELECT skips_stop_words FROM version WHERE id = ?", version);
}

uint64_t hash(Database &database, VersionId version)
{
    return database.number<uint64_t>("SELECT hash FROM version WHERE id = ?", version);
}

bool isParsed(Database &database, VersionId version)
{
    return database.number<bool>("SELECT is_parsed FROM version WHERE id = ?", version);
}

uint64_t textHash(Database &database, VersionId version)
{
    return database.number<uint64_t>("SELECT text_hash FROM version WHERE id = ?", version);
}

std::string links(Database &database, VersionId version)
{
    Statement row = database.run("SELECT links FROM version WHERE id = ?", version);
    return row.next() ? unpacked(row.bytes()) : std::string();
}

bool exists(Database &database, VersionId version, UrlId url)
{
    return database.number<bool>("SELECT 1 FROM version INDEXED BY version_by_url WHERE url = ? AND id = ?", url,
                                 version);
}

std::optional<LatestVersion> latest(Database &database, UrlId url)
{
    Statement row =
        database.run("SELECT id, status, hash, source, reading, has_text, has_anchor_text, has_body, confirmed, "
                     "fresh_until, etag, latest.last_modified, cache_control, expires FROM latest JOIN version ON id = "
                     "latest.version "
                     "WHERE latest.url = ?",
                     url);
    if (!row.next())
        return std::nullopt;
    return LatestVersion{
        row.number<VersionId>(),
        row.number<int>(),
        row.number<uint64_t>(),
        {row.number<uint64_t>(), row.number<uint64_t>(), row.number<bool>(), row.number<bool>(), row.number<bool>()},
        {row.time(), row.time(), row.bytes(), row.bytes(), row.bytes(), row.bytes()}};
}

void setLatest(Database &database, UrlId url, VersionId version, const Confirmation &confirmation)
{
    database.run("REPLACE INTO latest VALUES (?, ?, ?, ?, ?, ?, ?, ?)", url, version, confirmation.time,
                 confirmation.freshUntil, confirmation.etag, confirmation.lastModified, confirmation.cacheControl,
                 confirmation.expires);
}

void forgetLatest(Database &database, UrlId url)
{
    database.run("DELETE FROM latest WHERE url = ?", url);
}

} // namespace versions

} // namespace cw
