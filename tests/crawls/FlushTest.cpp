#include "support/Cli.h"
#include "support/FakeSolr.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

QStringList planFor(const QString &url, const FakeSolr &solr, const QString &when)
{
    return {"crawl", url, "--preset", "own-site", "--set", "solrURL=" + solr.address(), "--set", "publishWhen=" + when};
}

QString countsOf(const CliResult &result)
{
    return QString("%1 sent, %2 deleted").arg(result.object()["sent"].toInt()).arg(result.object()["deleted"].toInt());
}

} // namespace

class FlushTest : public QObject
{
    Q_OBJECT

private slots:
    void eachProfileGoesToItsOwnCollection()
    {
        TestSite one;
        TestSite two;
        one.serveTree(3);
        two.serveTree(5);
        FakeSolr first;
        FakeSolr second;
        const Cli cli;
        cli.run(planFor(one.url(), first, "manual"));
        cli.run(planFor(two.url(), second, "finished"));
        QVERIFY(first.updateCount() == 0 && second.documents().size() == 5);
        QCOMPARE(countsOf(cli.run({"publish", "--solr", first.address() + '/'})), "3 sent, 0 deleted");
        QCOMPARE(countsOf(cli.run({"publish"})), "0 sent, 0 deleted");
        QCOMPARE(countsOf(cli.run({"publish", "--full"})), "8 sent, 0 deleted");
        cli.run({"delete", "document", two.url("/4"), "--yes"});
        QVERIFY(first.documents().size() == 3 && second.documents().size() == 4);
        cli.run({"delete", "crawl", cli.newestCrawl()["handle"].toString(), "--documents", "--yes"});
        QVERIFY(first.documents().size() == 3 && second.documents().isEmpty());
    }

    void aDocumentThatLeavesTheCollectionLeavesSolr()
    {
        TestSite site;
        site.serveTree(5);
        FakeSolr solr;
        const Cli cli;
        for (const char *members : {"[12]", "[23]"}) {
            cli.run({"crawl", site.url(), "--preset", "own-site", "--set", QString("collection=public:.*/") + members});
            QCOMPARE(cli.run({"publish", "--solr", solr.address(), "--collection", "public"}).exit, 0);
        }
        QCOMPARE(solr.documents().keys(), QStringList({site.url("/2"), site.url("/3")}));
        const CliResult mistyped = cli.run({"publish", "--solr", solr.address(), "--collection", "pubic"});
        QVERIFY(mistyped.exit == 2 && mistyped.errors.contains("has: public"));
    }

    void nothingIsLostToAnErrorOrToAnAnswerThatGoesMissing()
    {
        TestSite site;
        site.serveTree(5);
        FakeSolr solr;
        solr.mood = FakeSolr::Mood::Refusing;
        const Cli cli;
        const CliResult crawl = cli.run(planFor(site.url(), solr, "finished") << "--strict");
        QVERIFY(crawl.exit == 4 && crawl.errors.contains("unknown field <b>sku</b>"));
        QVERIFY(cli.run({"publish", "--solr", site.url("/1")}).errors.contains("does not answer as Solr does"));

        solr.mood = FakeSolr::Mood::TakingButSilent;
        QCOMPARE(cli.run({"publish"}).exit, 1);
        QCOMPARE(solr.documents().size(), 5);
        solr.mood = FakeSolr::Mood::Willing;
        cli.run({"delete", "document", site.url("/4"), "--yes"});
        QCOMPARE(solr.documents(), cli.documents());
    }

    void aLiveFlushFollowsTheCrawl()
    {
        TestSite site;
        site.serveTree(1000);
        FakeSolr solr;
        const Cli cli;
        const auto crawl = cli.launch(planFor(site.url(), solr, "live") << "--set"
                                                                        << "delayMs=200");
        QTRY_VERIFY_WITH_TIMEOUT(solr.documents().size() > 2, 60'000);
        QCOMPARE(cli.newestCrawl()["state"], "running");
        cli.run({"change", cli.newestCrawl()["handle"].toString(), "--set", "delayMs=0"});
        QCOMPARE(Cli::finish(*crawl).exit, 0);
        QCOMPARE(solr.documents(), cli.documents());
    }

    void nothingOfALoginWallIsFlushed_data()
    {
        QTest::addColumn<HttpResponse>("wall");
        QTest::newRow("one text") << page("Please sign in", {"/new"});
        QTest::newRow("one target") << redirect("/");
    }

    void nothingOfALoginWallIsFlushed()
    {
        QFETCH(HttpResponse, wall);
        TestSite site;
        site.serve("/", page("home", numbered("/", 3)));
        site.serveOthers([](const HttpRequest &request) { return page(request.target); });
        FakeSolr solr;
        const Cli cli;
        cli.run(planFor(site.url(), solr, "live"));
        const int updates = solr.updateCount();
        site.serveOthers([wall](const HttpRequest &) { return wall; });
        // Slow enough for a flush between any two pages.
        const QString handle = cli.run(planFor(site.url(), solr, "live") << "--set"
                                                                         << "delayMs=2500")
                                   .object()["handle"]
                                   .toString();
        const CliResult refused = cli.run({"publish"});
        QVERIFY(refused.exit == 1 && refused.errors.contains(handle));
        QCOMPARE(solr.updateCount(), updates);
        cli.run({"approve", handle});
        QCOMPARE(solr.documents(), cli.documents());
        QVERIFY(!solr.documents().contains(site.url("/1")));
    }
};

QTEST_GUILESS_MAIN(FlushTest)
#include "FlushTest.moc"
