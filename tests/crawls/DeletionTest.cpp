#include "planning/Previewer.h"
#include "support/Cli.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

using Kind = Deletion::Kind;

/// Text that does not compress.
QString noise()
{
    QStringList words;
    while (words.size() < 2000)
        words << QString::number(QRandomGenerator::global()->generate(), 36);
    return words.join(' ');
}

} // namespace

class DeletionTest : public QObject
{
    Q_OBJECT

private slots:
    void deletesADocumentAHostAndACollection()
    {
        TestSite site;
        site.serveTree(5);
        TestCrawler crawler;
        crawler.crawl(site.url("/", "a.test"), {"collection=one:.*/[123],two:.*/3"});
        crawler.crawl(site.url("/", "www.b.test"));
        crawler.crawl(site.url("/", "b.test.test"));
        const auto erase = [&](Kind kind, const QString &name) {
            return bool(crawler.call({.command = Command::Delete, .deletion = {kind, name}}));
        };
        QVERIFY(erase(Kind::Document, site.url("/4#end", "a.test")));
        QCOMPARE(crawler.search("word4").size(), 2);
        QVERIFY(erase(Kind::Host, "B.test"));
        QCOMPARE(crawler.documents().size(), 9);
        QVERIFY(erase(Kind::Collection, "one"));
        QCOMPARE(crawler.search("collection:one OR collection:two"), QStringList{site.url("/3", "a.test")});
        QCOMPARE(crawler.documents().size(), 7);
        for (const Kind kind : {Kind::Document, Kind::Host, Kind::Collection, Kind::Crawl})
            QVERIFY(!erase(kind, "") && !erase(kind, "%"));

        QCOMPARE(crawler.crawl(site.url("/", "a.test"), {"recrawl=nodoubles"}).count(Outcome::Indexed), 4);
        QCOMPARE(crawler.documents().size(), 10);
        QCOMPARE(crawler.damage(), "");
    }

    void aRunningCrawlOutlastsTheDeletionOfWhatItAsksAbout()
    {
        TestSite site;
        site.serveList("/", 30, Milliseconds(20));
        TestCrawler crawler;
        crawler.crawl(site.url(), {"MaxSameHostInQueue=16"});
        const QString handle = crawler.start(site.url(), {"delayMs=30"});
        QTRY_VERIFY_WITH_TIMEOUT(crawler.status(handle).count(Outcome::Indexed) > 1, 60'000);
        QVERIFY(crawler.call({.command = Command::Delete, .deletion = {Kind::Document, site.url("/30")}}));
        QCOMPARE(crawler.waitForEnd(handle).count(Outcome::Indexed), 31);
        QCOMPARE(crawler.damage(), "");
    }

    void aScheduledRunRetiresTheLastOneRightAfterAPageHasChanged()
    {
        TestSite site;
        TestCrawler crawler;
        for (const char *text : {"first", "second"}) {
            site.serve("/", page(text));
            const WallTime lastStart = *crawler.workspace().query([](Database &database) {
                return WallTime(database.number<Milliseconds>("SELECT last_start FROM series"));
            });
            const CrawlStatus started = crawler.send({.command = Command::Start,
                                                      .profile = profileFor(site.url(), {"keepCrawls=1"}),
                                                      .due = DueRun{wallNow(), lastStart}});
            QCOMPARE(crawler.waitForEnd(started.handle).state, CrawlState::Finished);
        }
        QCOMPARE(crawler.call({})->size(), 1);
        QCOMPARE(crawler.search("second"), QStringList{site.url()});
        QCOMPARE(crawler.damage(), "");
    }

    void thePreviewForgetsADeletedPage()
    {
        TestSite site;
        site.serveTree(3);
        TestCrawler crawler;
        crawler.crawl(site.url());
        Previewer previewer(crawler.workspace(), loopbackNetwork());
        const Profile profile = profileFor(site.url(), {"indexcontentmustmatch=.*tree.*"});
        QCOMPARE(previewer.preview(profile)->prediction->map->pages.size(), 3);
        QVERIFY(crawler.call({.command = Command::Delete, .deletion = {Kind::Document, site.url("/2")}}));
        const Result<Preview> preview = previewer.preview(profile);
        QVERIFY(preview && preview->prediction->map->pages.size() == 2);
    }

    void deletingCrawlsGivesTheSpaceBack()
    {
        TestSite site;
        site.serve("/", page("home", numbered("/", 100)));
        site.serveOthers([](const HttpRequest &) { return page(noise()); });
        const Cli cli;
        const auto crawl = [&] {
            return cli.run({"crawl", site.url(), "--preset", "own-site"}).object()["handle"].toString();
        };
        const QString older = crawl();
        const QString newer = crawl();
        const auto documents = cli.documents();
        const int64_t full = cli.workspace().usage().used;

        QCOMPARE(cli.run({"delete", "crawl", older}).exit, 2);
        const QJsonObject deleted = cli.run({"delete", "crawl", older, "--documents", "--yes"}).object();
        QVERIFY(deleted["documents"] == 0 && deleted["bytesFreed"].toInteger() > 1'500'000);
        QCOMPARE(cli.documents(), documents);
        QCOMPARE(cli.run({"status"}).objects().size(), 1);
        QCOMPARE(findDamage(cli.workspace()), "");

        QCOMPARE(cli.run({"delete", "crawl", newer, "--documents", "--yes"}).object()["documents"], 101);
        QVERIFY(cli.documents().isEmpty() && cli.workspace().usage().used < full / 5);
        QCOMPARE(findDamage(cli.workspace()), "");
    }
};

QTEST_GUILESS_MAIN(DeletionTest)
#include "DeletionTest.moc"
