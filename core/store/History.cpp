#include "store/History.h"

namespace cw {

Sample Sample::of(const CrawlRecord &crawl)
{
    const Tally &tally = crawl.tally;
    int64_t done = 0;
    for (const Outcome outcome :
         {Outcome::Indexed, Outcome::Loaded, Outcome::Redirected, Outcome::Known, Outcome::Failed})
        done += tally[outcome];
    return {crawl.duration,         tally.pages(), crawl.bytes,     tally[Outcome::Failed],
            tally[Outcome::Queued], done,          crawl.responses, crawl.responseTime};
}

void history::saveSample(Database &database, CrawlId crawl, const Sample &sample)
{
    database.run("REPLACE INTO sample VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", crawl, sample.duration.count(), sample.pages,
                 sample.bytes, sample.failed, sample.queued, sample.done, sample.responses,
                 sample.responseTime.count());
}

std::vector<Sample> history::samples(Database &database, CrawlId crawl)
{
    std::vector<Sample> found;
    Statement rows = database.run("SELECT duration, pages, bytes, failed, queued, done, responses, response_time "
                                  "FROM sample WHERE crawl = ? ORDER BY duration",
                                  crawl);
    while (rows.next()) {
        found.push_back({rows.number<Milliseconds>(), rows.number(), rows.number(), rows.number(), rows.number(),
                         rows.number(), rows.number(), rows.number<std::chrono::microseconds>()});
    }
    return found;
}

void history::saveDepths(Database &database, CrawlId crawl, const DepthProfile &depths)
{
    for (int depth = 0; const DepthCount &count : depths)
        database.run("REPLACE INTO depth_count VALUES (?, ?, ?, ?)", crawl, depth++, count.queued, count.done);
}

DepthProfile history::depths(Database &database, CrawlId crawl)
{
    DepthProfile found;
    Statement rows = database.run("SELECT depth, sum(queued), sum(done) FROM depth_count WHERE ? IN (0, crawl) AND "
                                  "depth BETWEEN 0 AND ? GROUP BY depth",
                                  crawl, found.size() - 1);
    while (rows.next()) {
        DepthCount &count = found.at(rows.number<size_t>());
        count = {rows.number(), rows.number()};
    }
    return found;
}

} // namespace cw
