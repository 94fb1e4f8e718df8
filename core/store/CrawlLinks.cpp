#include "store/CrawlLinks.h"

#include "base/Tr.h"
#include "profile/Option.h"
#include "store/Crawls.h"
#include "store/Versions.h"

#include <ranges>

namespace cw {

namespace {

Normaliser normaliserOf(Database &database, CrawlId crawl)
{
    const Result<Profile> stored = crawls::profile(database, crawl);
    const Profile profile = stored ? *stored : Profile();
    const std::vector<std::string_view> names = entriesOf(profile.strippedParameters);
    return Normaliser(std::ranges::to<std::vector<std::string>>(names), profile.sortParameters);
}

LinkHealth healthOf(const Verdict &verdict, int status)
{
    // 999 is how some sites turn crawlers away.
    constexpr int refusals[] = {401, 402, 403, 407, 429, 451, 999};
    switch (verdict.reason) {
    case Reason::HttpStatus: return std::ranges::contains(refusals, status) ? LinkHealth::Blocked : LinkHealth::Broken;
    case Reason::Timeout:
    case Reason::Network:
    case Reason::TruncatedBody:
    case Reason::ErrorPage:
    case Reason::Soft404:
    case Reason::BadRedirect:
    case Reason::RedirectLoop:
    case Reason::TooManyRedirects:
    case Reason::LookupFailed:
    case Reason::Unreachable:
    case Reason::TlsFailure: return LinkHealth::Broken;
    case Reason::Robots:
    case Reason::RobotsUnavailable:
    case Reason::CrawlDelayTooLong:
    case Reason::RetryAfterTooLong:
    case Reason::Overloaded:
    case Reason::BotChallenge:
    case Reason::LoginPage:
    case Reason::LoginRefused:
    case Reason::LoggedOut: return LinkHealth::Blocked;
    case Reason::NotCached:
    case Reason::IndexedByUrl: return LinkHealth::Unchecked;
    default: return isUnloaded(verdict.reason) ? LinkHealth::Unchecked : LinkHealth::Working;
    }
}

/// Most crawls keep no anchor text, which would slow them. The stored copy still has it.
StringMap<QString> anchorTextsOf(Database &database, VersionId version, std::string_view page)
{
    StringMap<QString> texts;
    if (database.number<bool>("SELECT has_anchor_text FROM version WHERE id = ?", version))
        return texts;
    const StoredCopy copy = versions::copy(database, version);
    const std::string body = versions::unpacked(copy.compressedBody);
    const ContentType type = copy.type();
    if (const Format format = formatOf(type, body); format != Format::Html && format != Format::Xhtml)
        return texts;
    const Page parsed = parsePage(body, type, urls::parseStored(page), {.text = false, .anchorText = true});
    LinkListReader links(parsed.links);
    while (const auto link = links.next())
        texts.emplace(link->url, toQString(link->text));
    return texts;
}

} // namespace

CrawlLinks::CrawlLinks(Database &database, CrawlId crawl)
    : m_database(database), m_crawl(crawl), m_normaliser(normaliserOf(database, crawl))
{
}

const CrawlLinks::Target &CrawlLinks::targetOf(std::string_view url)
{
    constexpr size_t mostRemembered = 50'000;
    if (const auto known = m_recentTargets.find(url); known != m_recentTargets.end())
        return known->second;
    if (m_recentTargets.size() > mostRemembered)
        m_recentTargets.clear();
    Visit last = follow(visits::find(m_database, m_crawl, urls::find(m_database, url)).value_or(Visit())).last;
    return m_recentTargets.emplace(url, Target{last.status, std::move(last.verdict)}).first->second;
}

/// Gives URL, version and purpose.
Statement CrawlLinks::pages()
{
    return m_database.run("SELECT text, version, purpose FROM visit CROSS JOIN url ON url.id = visit.url "
                          "WHERE crawl = ? AND version != 0 ORDER BY visit.url",
                          m_crawl);
}

void CrawlLinks::describe(std::string_view page, VersionId version, const Choice &isWanted, const Take &take)
{
    const std::string packed = versions::links(m_database, version);
    std::optional<StringMap<QString>> texts;
    LinkListReader links(packed);
    while (const auto link = links.next()) {
        if (!isWanted(*link))
            continue;
        if (!texts)
            texts = anchorTextsOf(m_database, version, page);
        const auto text = texts->find(link->url);
        const Target &target = targetOf(normalised(*link));
        take({toQString(page), toQString(link->url), text == texts->end() ? toQString(link->text) : text->second,
              link->kind, target.status, target.verdict});
    }
}

void CrawlLinks::forEach(LinkHealth health, const Take &take)
{
    const auto isOfHealth = [health](const Verdict &verdict, int status) {
        return verdict.reason != Reason::UnsupportedScheme && healthOf(verdict, status) == health;
    };
    bool hasAny = health == LinkHealth::Unchecked;
    for (Statement rows = m_database.run("SELECT reason FROM tally WHERE crawl = ?", m_crawl); rows.next();) {
        const auto reason = rows.number<Reason>();
        hasAny |= reason == Reason::HttpStatus || isOfHealth({reason}, 0);
    }
    // Most links lead to what is not wanted. A hash of each such URL saves looking it up again.
    std::vector<uint64_t> passedOver(hasAny ? size_t(1) << 20 : 0);
    const auto isWanted = [&](const Link &link) {
        const std::string_view url = normalised(link);
        const Hash128 hash = hash128(url);
        uint64_t &slot = passedOver[hash.high % passedOver.size()];
        // A redirect is reported with the link that led to it.
        if (link.kind == LinkKind::Redirect || slot == hash.low)
            return false;
        if (const Target &target = targetOf(url); isOfHealth(target.verdict, target.status))
            return true;
        slot = hash.low;
        return false;
    };
    for (Statement rows = pages(); hasAny && rows.next();) {
        const std::string page = rows.bytes();
        describe(page, rows.number<VersionId>(), isWanted, take);
    }
}

void CrawlLinks::forEachFrom(const Url &page, VersionId version, const Take &take)
{
    describe(page.href(), version, [](const Link &) { return true; }, take);
}

void CrawlLinks::forEachTo(const Url &target, int limit, const Take &take)
{
    for (Statement rows = pages(); limit > 0 && rows.next();) {
        if (const std::string page = rows.bytes(); page != target.href())
            describe(
                page, rows.number<VersionId>(),
                [&](const Link &link) { return normalised(link) == target.href() && limit-- > 0; }, take);
    }
}

void CrawlLinks::forEachOrphan(const std::function<void(const QString &, const QString &)> &take)
{
    // A temporary table is kept on disk when it grows.
    m_database.run("CREATE TEMP TABLE IF NOT EXISTS orphan (url BLOB PRIMARY KEY, sitemap BLOB) WITHOUT ROWID");
    for (const bool readsSitemaps : {true, false}) {
        for (Statement rows = pages(); rows.next();) {
            const std::string page = rows.bytes();
            const auto version = rows.number<VersionId>();
            if (readsSitemaps != (rows.number<Purpose>() == Purpose::Sitemap))
                continue;
            const std::string packed = versions::links(m_database, version);
            LinkListReader links(packed);
            while (const auto link = links.next()) {
                if (const std::string_view url = normalised(*link); readsSitemaps && link->kind == LinkKind::Anchor)
                    m_database.run("INSERT OR IGNORE INTO orphan VALUES (?, ?)", url, page);
                else if (!readsSitemaps && url != page && link->kind != LinkKind::Canonical)
                    m_database.run("DELETE FROM orphan WHERE url = ?", url);
            }
        }
        if (!m_database.number<bool>("SELECT EXISTS (SELECT 1 FROM orphan)"))
            return;
    }
    for (Statement rows = m_database.run("SELECT url, sitemap FROM orphan WHERE NOT EXISTS (SELECT 1 FROM url CROSS "
                                         "JOIN visit ON visit.url = url.id "
                                         "WHERE text = CAST(orphan.url AS TEXT) AND crawl = ? AND role = ?)",
                                         m_crawl, Role::Start);
         rows.next();) {
        const QString url = rows.text();
        take(url, rows.text());
    }
    m_database.run("DELETE FROM orphan");
}

} // namespace cw
