#include "support/TestCrawler.h"

#include "profile/Settings.h"
#include "store/Search.h"

#include <future>

namespace cw::test {

namespace {

template <typename T>
T expect(Result<T> result)
{
    if (!result)
        qFatal("%s", qUtf8Printable(result.error().message));
    return *std::move(result);
}

} // namespace

NetworkSetup loopbackNetwork()
{
    return {.lookUp = [](const std::string &host) {
        return host.ends_with(".test") ? Lookup{{IpAddress::fromV4(0x7f000001)}} : Lookup{.error = "no such name"};
    }};
}

Profile profileFor(const QString &url, const QStringList &settings)
{
    Profile profile{.delayMs = 0, .latencyFactor = 0};
    expect(applySettings(profile, QStringList{"crawlingURL=" + url} + settings));
    return profile;
}

TestCrawler::TestCrawler(NetworkSetup setup) : m_setup(std::move(setup))
{
    expect(m_workspace.create());
    restart();
}

void TestCrawler::restart()
{
    m_engine.reset();
    m_engine = expect(Engine::open(m_workspace, m_setup, [] {}));
}

Reply TestCrawler::call(Request request)
{
    const auto promise = std::make_shared<std::promise<Reply>>();
    std::future<Reply> future = promise->get_future();
    m_engine->submit(std::move(request), [promise](Reply reply) { promise->set_value(std::move(reply)); });
    return future.get();
}

CrawlStatus TestCrawler::send(Request request)
{
    return expect(call(std::move(request))).front();
}

HostStatus TestCrawler::host(const QString &handle, const QString &name)
{
    const std::vector<HostStatus> hosts = status(handle).hosts;
    const auto found = std::ranges::find(hosts, name, &HostStatus::host);
    return found == hosts.end() ? HostStatus() : *found;
}

QString TestCrawler::start(const QString &url, const QStringList &settings)
{
    return expect(call({.command = Command::Start, .profile = profileFor(url, settings)})).front().handle;
}

CrawlStatus TestCrawler::status(const QString &handle)
{
    return expect(call({.handle = handle, .hosts = HostQuery{100}})).front();
}

CrawlStatus TestCrawler::waitForEnd(const QString &handle)
{
    const TimePoint deadline = Clock::now() + Seconds(120);
    CrawlStatus latest = status(handle);
    for (; !latest.hasEnded(); latest = status(handle)) {
        if (Clock::now() > deadline)
            qFatal("The crawl does not end");
        std::this_thread::sleep_for(Milliseconds(5));
    }
    return latest;
}

CrawlStatus TestCrawler::resume(const QString &handle, const QStringList &settings)
{
    expect(call({.command = Command::Resume, .handle = handle, .settings = settings}));
    return waitForEnd(handle);
}

QStringList TestCrawler::table(Table kind, const QStringList &columns, const QString &olderHandle) const
{
    QStringList lines;
    expect(m_workspace.read([&](Database &database) {
        const TableSource source{kind, crawls::all(database).front().id, crawls::idOf(database, olderHandle), true};
        source.forEachRow(database, [&](const QJsonArray &row) {
            QStringList values;
            for (const QString &column : columns)
                values << row[source.columns().indexOf(column)].toVariant().toString();
            lines << values.join(' ');
        });
    }));
    lines.sort();
    return lines;
}

UrlRow TestCrawler::row(const QString &url) const
{
    UrlRow found{};
    expect(m_workspace.read([&](Database &database) {
        views::forEachUrl(database, crawls::all(database).front().id, [&](const UrlRow &row) {
            if (row.url == url)
                found = row;
        });
    }));
    return found;
}

QString TestCrawler::reason(const QString &url) const
{
    const UrlRow found = row(url);
    return found.url.isEmpty() ? "unknown URL" : nameOf(found.verdict.reason);
}

QStringList TestCrawler::search(const QString &query) const
{
    QStringList urls;
    for (const SearchHit &hit :
         expect(m_workspace.query([&](Database &database) { return cw::search(database, {query, 10'000}).hits; })))
        urls << hit.url;
    return urls;
}

QMap<QString, QString> TestCrawler::documents() const
{
    QMap<QString, QString> texts;
    expect(m_workspace.read([&](Database &database) {
        views::forEachDocument(database, CrawlId::None, [&](const DocumentRow &row) { texts[row.url] = row.text; });
    }));
    return texts;
}

QString TestCrawler::damage()
{
    m_engine.reset();
    return findDamage(m_workspace);
}

QString findDamage(const Workspace &workspace)
{
    try {
        Database database(workspace.databaseFile(), Database::Access::Write);
        database.run("INSERT INTO word_index (word_index, rank) VALUES ('integrity-check', 1)");
        if (database.number("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'") > 0)
            return "the file is damaged";
        if (database.number("WITH counted AS (SELECT crawl, reason, count(*) FROM visit GROUP BY 1, 2) "
                            "SELECT EXISTS (SELECT * FROM counted EXCEPT SELECT * FROM tally) "
                            "OR EXISTS (SELECT * FROM tally EXCEPT SELECT * FROM counted)"))
            return "the tally differs from the visits";
        if (database.number("SELECT count(*) FROM origin WHERE queued != (SELECT count(*) FROM visit "
                            "WHERE visit.crawl = origin.crawl AND visit.origin = origin.id AND outcome = 0)"))
            return "an origin's count differs from its queue";
        if (database.number("WITH counted AS (SELECT crawl, min(depth, 20), sum(outcome IN (0, 7)), sum(outcome NOT IN "
                            "(0, 7)) FROM visit WHERE outcome != 5 GROUP BY 1, 2), "
                            "stored AS (SELECT * FROM depth_count WHERE queued OR done) "
                            "SELECT EXISTS (SELECT * FROM counted EXCEPT SELECT * FROM stored) OR EXISTS (SELECT * "
                            "FROM stored EXCEPT SELECT * FROM counted)"))
            return "the counts by depth differ from the visits";
        if (database.number("SELECT count(*) FROM (SELECT version FROM visit UNION SELECT version FROM latest UNION "
                            "SELECT version FROM document "
                            "UNION SELECT old_version FROM replacement UNION SELECT new_version FROM replacement "
                            "UNION SELECT version FROM membership UNION SELECT version FROM snapshot_entry) "
                            "WHERE version != 0 AND version NOT IN (SELECT id FROM version)"))
            return "a version is missing";
        if (database.number("SELECT count(*) FROM (SELECT url FROM visit UNION SELECT url FROM version UNION SELECT "
                            "url FROM document) "
                            "WHERE url NOT IN (SELECT id FROM url)"))
            return "a URL is missing";
        return {};
    } catch (const StoreError &error) {
        return error.message();
    }
}

} // namespace cw::test
