#pragma once

#include "store/Redirects.h"

namespace cw {

/// Where a link leads, as far as the crawl has seen.
enum class LinkHealth { Working, Broken, Blocked, Unchecked };

struct LinkRow {
    QString from;
    QString to;
    QString text;
    LinkKind kind = LinkKind::Anchor;
    /// These are of the URL at the end of any redirects.
    int status = 0;
    Verdict verdict;
};

/// Reads the links that one crawl has stored. It streams, so it needs little memory.
class CrawlLinks
{
public:
    using Take = std::function<void(const LinkRow &)>;

    CrawlLinks(Database &database, CrawlId crawl);

    RedirectChain follow(const Visit &from) const { return followRedirects(m_database, m_crawl, m_normaliser, from); }

    void forEach(LinkHealth health, const Take &take);
    void forEachFrom(const Url &page, VersionId version, const Take &take);
    /// Reads the links of every page, until it has found this many.
    void forEachTo(const Url &target, int limit, const Take &take);
    /// The entries of sitemaps that are no start point, and that no page links to.
    void forEachOrphan(const std::function<void(const QString &url, const QString &sitemap)> &take);

private:
    struct Target {
        int status = 0;
        Verdict verdict;
    };

    using Choice = std::function<bool(const Link &)>;

    const Target &targetOf(std::string_view url);
    std::string_view normalised(const Link &link) { return m_normaliser.normalise(link.url, m_storage); }
    void describe(std::string_view page, VersionId version, const Choice &isWanted, const Take &take);
    Statement pages();

    Database &m_database;
    const CrawlId m_crawl;
    const Normaliser m_normaliser;
    std::string m_storage;
    StringMap<Target> m_recentTargets;
};

} // namespace cw
