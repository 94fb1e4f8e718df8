// What a crawl keeps of its origins and hosts.

#include "store/Crawls.h"

namespace cw::crawls {

namespace {

std::vector<OriginRecord> toOrigins(Statement rows)
{
    std::vector<OriginRecord> found;
    while (rows.next()) {
        found.push_back({rows.number<OriginId>(),
                         rows.bytes(),
                         rows.bytes(),
                         rows.number(),
                         rows.number(),
                         rows.number(),
                         rows.number(),
                         rows.number(),
                         {rows.number<Reason>(), rows.bytes()}});
    }
    return found;
}

} // namespace

std::vector<OriginRecord> origins(Database &database, CrawlId crawl)
{
    return toOrigins(
        database.run("SELECT id, text, site, accepted, queued, held, failed, done, hold_reason, hold_detail "
                     "FROM origin WHERE crawl = ? ORDER BY id",
                     crawl));
}

std::vector<OriginRecord> heldSites(Database &database, CrawlId crawl, int limit)
{
    // With one max() in the query, SQLite takes the plain columns from the row that has the maximum.
    return toOrigins(
        database.run("SELECT id, text, site, sum(accepted), sum(queued), sum(held), sum(failed), sum(done), "
                     "hold_reason, hold_detail, max(held) FROM origin WHERE crawl = ? AND held > 0 "
                     "GROUP BY site ORDER BY sum(held) DESC, site LIMIT ?",
                     crawl, limit));
}

void saveOrigin(Database &database, CrawlId crawl, const OriginRecord &origin)
{
    database.run(
        "REPLACE INTO origin VALUES (?, ?, CAST(? AS TEXT), CAST(? AS TEXT), ?, ?, ?, ?, ?, ?, CAST(? AS TEXT))", crawl,
        origin.id, origin.text, origin.site, origin.accepted, origin.queued, origin.held, origin.failed, origin.done,
        origin.hold.reason, origin.hold.detail);
}

SiteStates siteStates(Database &database, CrawlId crawl)
{
    SiteStates states;
    Statement rows = database.run("SELECT site, state FROM site_state WHERE crawl = ? AND state != 0", crawl);
    while (rows.next()) {
        std::string site = rows.bytes();
        states.emplace(std::move(site), rows.number<SiteState>());
    }
    return states;
}

void saveSiteState(Database &database, CrawlId crawl, std::string_view site, SiteState state)
{
    database.run("REPLACE INTO site_state VALUES (?, CAST(? AS TEXT), ?)", crawl, site, state);
}

AddressGrants grants(Database &database, CrawlId crawl)
{
    AddressGrants found;
    for (Statement rows = database.run("SELECT domain FROM address_grant WHERE crawl = ?", crawl); rows.next();)
        found.privateDomains.insert(rows.bytes());
    found.loopback = found.privateDomains.erase("") > 0;
    return found;
}

void saveGrants(Database &database, CrawlId crawl, const AddressGrants &grants)
{
    const auto add = [&](std::string_view domain) {
        database.run("INSERT OR IGNORE INTO address_grant VALUES (?, CAST(? AS TEXT))", crawl, domain);
    };
    if (grants.loopback)
        add("");
    for (const std::string &domain : grants.privateDomains)
        add(domain);
}

StringMap<WallTime> siteWaits(Database &database)
{
    StringMap<WallTime> waits;
    Statement rows = database.run("SELECT site, until FROM site_wait WHERE until > ?", wallNow());
    while (rows.next()) {
        std::string site = rows.bytes();
        waits.emplace(std::move(site), rows.time());
    }
    return waits;
}

void saveSiteWait(Database &database, std::string_view site, WallTime until)
{
    database.run("REPLACE INTO site_wait VALUES (CAST(? AS TEXT), ?)", site, until);
}

} // namespace cw::crawls
