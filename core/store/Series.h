#pragma once

#include "profile/Profile.h"
#include "store/Database.h"
#include "store/Ids.h"

namespace cw {

/// All crawls of one profile. It outlasts them, so that deleting a crawl neither moves the schedule nor cuts Solr off.
struct Series {
    SeriesId id = SeriesId::None;
    /// What its schedule counts from: the last start by hand.
    WallTime anchor;
    WallTime lastStart;
};

namespace series {

/// By seriesKeyOf(). Its times are 0 if no such profile has run.
Series find(Database &database, std::string_view key);
/// Adds the series if it is new.
SeriesId open(Database &database, std::string_view key);
std::string keyOf(Database &database, SeriesId id);
void noteStart(Database &database, std::string_view key, WallTime anchor, WallTime start);
/// A profile without an address leaves the one from before, for flushes by hand.
void saveSolr(Database &database, SeriesId id, const Profile &profile);

/// What a document's list of series holds if the series has indexed it.
inline std::string tagOf(SeriesId id)
{
    return ',' + std::to_string(int64_t(id)) + ',';
}

} // namespace series

} // namespace cw
