#include "store/Series.h"

#include "profile/SolrAddress.h"

namespace cw::series {

Series find(Database &database, std::string_view key)
{
    Statement row = database.run("SELECT id, anchor, last_start FROM series WHERE key = ?", key);
    return row.next() ? Series{row.number<SeriesId>(), row.time(), row.time()} : Series();
}

SeriesId open(Database &database, std::string_view key)
{
    database.run("INSERT OR IGNORE INTO series (key) VALUES (?)", key);
    return find(database, key).id;
}

std::string keyOf(Database &database, SeriesId id)
{
    Statement row = database.run("SELECT key FROM series WHERE id = ?", id);
    return row.next() ? row.bytes() : std::string();
}

void noteStart(Database &database, std::string_view key, WallTime anchor, WallTime start)
{
    database.run("UPDATE series SET anchor = ?, last_start = ? WHERE key = ?", anchor, start, key);
}

void saveSolr(Database &database, SeriesId id, const Profile &profile)
{
    const Result<Url> address = parseSolrAddress(profile.solrUrl);
    database.run("UPDATE series SET publish_when = ? WHERE id = ?", address ? profile.publishWhen : PublishWhen::Manual,
                 id);
    if (address)
        database.run("UPDATE series SET solr = ?, solr_user = ?, solr_password_env = ? WHERE id = ?", address->href(),
                     profile.solrUser, profile.solrPasswordEnv, id);
}

} // namespace cw::series
