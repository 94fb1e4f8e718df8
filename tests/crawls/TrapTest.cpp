#include "support/Forecast.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QCryptographicHash>
#include <QDate>
#include <QTest>
#include <QUrlQuery>

using namespace cw;
using namespace cw::test;

namespace {

constexpr int products = 5000;
const QStringList filterNames{"colour", "size", "brand", "price", "rating", "material"};

QString tokenFor(const QString &seed)
{
    return "1a2b3" + QCryptographicHash::hash(seed.toUtf8(), QCryptographicHash::Md5).toHex().left(15);
}

/// Each filter that is not set yet, with each of five values.
QStringList filterLinks(const QString &path, QUrlQuery query)
{
    query.removeQueryItem("page");
    QStringList links;
    for (const QString &name : filterNames) {
        for (int value = 0; value < 5 && !query.hasQueryItem(name); ++value)
            links << path + '?' + query.toString() + (query.isEmpty() ? "" : "&") + name + "=v" +
                         QString::number(value);
    }
    return links;
}

/// Twenty real pages, and the way into one trap.
void serveTraps(TestSite &site, const QString &entry)
{
    site.serve("/", page("home", QStringList{entry} + numbered("/real/", 20)));
    site.serveOthers([](const HttpRequest &request) {
        const QString &target = request.target;
        const int number = target.section('=', 1).toInt();
        if (target.startsWith("/stats"))
            return page(QString("Statistics for %1: 0 visits").arg(number),
                        {QString("/stats?year=%1").arg(number + 1)});
        if (const QDate day = QDate::fromString(target.mid(8), Qt::ISODate); day.isValid())
            return page("No events on " + day.toString("dddd, d MMMM yyyy"),
                        {day.addDays(1).toString(Qt::ISODate), day.addDays(-1).toString(Qt::ISODate),
                         day.addMonths(1).toString(Qt::ISODate)});
        if (target.startsWith("/forum"))
            return page("Welcome to the forum",
                        {"/forum?token=" + tokenFor(target), "/forum/rules?token=" + tokenFor(target + '2')});
        if (target.startsWith("/s/"))
            return page("Welcome, " + target.section('/', 2, 2),
                        {"/s/" + tokenFor(target) + "/home", "/s/" + tokenFor(target + '2') + "/about"});
        if (target.startsWith("/shoes"))
            return page("Shoes for " + target.section('?', 1),
                        filterLinks("/shoes", QUrlQuery(target.section('?', 1))) + numbered("/real/", 5));
        if (target.startsWith("/loop"))
            return page("You are in " + target, {"docs/", "images/", "more/"});
        if (target.startsWith("/results"))
            return page("Nothing was found", {QString("/results?page=%1").arg(number + 1)});
        return page("article " + target);
    });
}

/// Products differ only in their numbers, which is the hardest case to tell from a trap.
HttpResponse shopPage(const QString &target, bool hasFilters)
{
    constexpr int perPage = 20;
    QUrlQuery query(target.section('?', 1));
    if (target.startsWith("/product")) {
        const int id = query.queryItemValue("id").toInt();
        return page(QString("Product %1").arg(id),
                    {"/list?page=1", QString("/product?id=%1").arg(id - id % perPage + (id + 1) % perPage)});
    }
    QList<std::pair<int, int>> filters;
    for (int filter = 0; filter < filterNames.size(); ++filter) {
        if (query.hasQueryItem(filterNames[filter]))
            filters.emplace_back(filter, query.queryItemValue(filterNames[filter]).mid(1).toInt());
    }
    const int number = std::max(query.queryItemValue("page").toInt(), 1);
    QStringList links;
    int matches = 0;
    for (int id = 0; id < products && matches <= number * perPage; ++id) {
        const auto fits = [id](const std::pair<int, int> &filter) {
            return int((uint32_t(id) * 2654435761U >> (4 * filter.first + 6)) % 5) == filter.second;
        };
        if (std::ranges::all_of(filters, fits) && matches++ / perPage == number - 1)
            links << QString("/product?id=%1").arg(id);
    }
    const QString text = "Offers: " + links.join(", ");
    if (hasFilters)
        links << filterLinks("/list", query);
    query.removeQueryItem("page");
    query.addQueryItem("page", QString::number(number + 1));
    if (matches > number * perPage)
        links << "/list?" + query.toString();
    return page(text, links);
}

} // namespace

class TrapTest : public QObject
{
    Q_OBJECT

private slots:
    void eachKindIsHeldWithin200OfItsPages_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<TrapKind>("kind");
        QTest::addColumn<bool>("indexes");
        for (const bool indexes : {true, false}) {
            const auto add = [indexes](const char *entry, TrapKind kind) {
                QTest::addRow("%s, indexText %d", entry, indexes) << entry << kind << indexes;
            };
            add("/stats?year=2000", TrapKind::Calendar);
            add("/events/2027-01-01", TrapKind::Calendar);
            add("/forum?token=0a1b2c3d4e5f6a7b8c9d", TrapKind::Session);
            add("/s/0a1b2c3d4e5f6a7b8c9d/home", TrapKind::Session);
            add("/shoes", TrapKind::Filters);
            add("/loop/", TrapKind::RepeatingPath);
            add("/results?page=1", TrapKind::Series);
        }
    }

    void eachKindIsHeldWithin200OfItsPages()
    {
        QFETCH(QString, entry);
        QFETCH(TrapKind, kind);
        QFETCH(bool, indexes);
        TestSite site;
        serveTraps(site, entry);
        TestCrawler crawler;
        const CrawlStatus status = crawler.crawl(
            site.url(), {"MaxSameHostInQueue=16", "maxPages=2000", indexes ? "indexText=on" : "indexText=off"});
        QCOMPARE(status.state, CrawlState::Finished);
        QCOMPARE(status.count(Outcome::Queued), 0);
        QCOMPARE(status.traps.at(0).kind, kind);
        QVERIFY2(site.pageRequests().size() <= 21 + 200, QByteArray::number(site.pageRequests().size()));
        QCOMPARE(site.pageTargets().filter("/real/").size(), 20);
        QCOMPARE(crawler.documents().keys().filter("/real/").size(), indexes ? 20 : 0);
        QVERIFY(status.traps.at(0).held > 0 && !status.traps.at(0).samples.isEmpty());
        QVERIFY(status.attention.join(' ').contains(labelOf(kind)));

        crawler.send({.command = Command::ExcludeTrap, .handle = status.handle, .trap = 1});
        QCOMPARE(crawler.waitForEnd(status.handle).traps.at(0).held, 0);
        QCOMPARE(crawler.damage(), "");
    }

    void aTrapStaysHeldUntilItIsReleased()
    {
        TestSite site;
        serveTraps(site, "/stats?year=2000");
        TestCrawler crawler;
        const CrawlStatus held = crawler.crawl(site.url(), {"maxPages=400"});
        crawler.restart();
        QCOMPARE(crawler.resume(held.handle).pages, held.pages);
        QCOMPARE(previewOf(crawler, profileFor(site.url())).prediction->traps.at(0).pattern, held.traps.at(0).pattern);
        // Every page is unchanged now, and the trap shows all the same.
        QCOMPARE(crawler.crawl(site.url(), {"maxPages=400"}).count(Outcome::Held), 1);

        QVERIFY(!crawler.call({.command = Command::ReleaseTrap, .handle = held.handle, .trap = 2}));
        crawler.send({.command = Command::ReleaseTrap, .handle = held.handle, .trap = 1});
        QCOMPARE(crawler.waitForEnd(held.handle).pages, 400);
        QCOMPARE(crawler.crawl(site.url(), {"maxPages=400", "holdTraps=off"}).pages, 400);
    }

    void aDiaryWithRealEntriesIsNoTrap()
    {
        TestSite site;
        site.serveOthers([](const HttpRequest &request) {
            const QDate day = QDate::fromString(request.target.mid(1), Qt::ISODate);
            return page("Entry on topic" + QString::number(day.dayOfYear()),
                        day.year() == 2026 ? QStringList{day.addDays(1).toString(Qt::ISODate)} : QStringList());
        });
        TestCrawler crawler;
        QCOMPARE(crawler.crawl(site.url("/2026-01-01")).pages, 366);
    }

    void aShopIsIndexedInFull_data()
    {
        QTest::addColumn<bool>("hasFilters");
        QTest::newRow("plain") << false;
        QTest::newRow("with six filters") << true;
    }

    void aShopIsIndexedInFull()
    {
        QFETCH(bool, hasFilters);
        TestSite site;
        site.serveOthers([hasFilters](const HttpRequest &request) { return shopPage(request.target, hasFilters); });
        TestCrawler crawler;
        const CrawlStatus status = crawler.crawl(site.url("/list?page=1"), {"MaxSameHostInQueue=8", "maxPages=12000"});
        QCOMPARE(crawler.documents().keys().filter("/product?id=").size(), products);
        QCOMPARE(status.count(Outcome::Held) > 0, hasFilters);
        QVERIFY2(site.pageRequests().size() < 2 * size_t(products + 250),
                 QByteArray::number(site.pageRequests().size()));
    }
};

QTEST_GUILESS_MAIN(TrapTest)
#include "TrapTest.moc"
