#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

class FailureTest : public QObject
{
    Q_OBJECT

private slots:
    void retriesWithGrowingWaits()
    {
        TestSite site;
        site.serve("/", [](const HttpRequest &request) {
            return request.earlier < 2 ? HttpResponse{.status = 502} : page("fine");
        });
        QCOMPARE(TestCrawler().crawl(site.url()).count(Outcome::Indexed), 1);
        const std::vector<HttpRequest> requests = site.pageRequests();
        QVERIFY(requests.at(1).received - requests.at(0).answered >= Seconds(1));
        QVERIFY(requests.at(2).received - requests.at(1).answered >= Seconds(2));
    }

    void aHostThatDiesIsHeldAndLosesNothing()
    {
        TestSite site;
        site.serveTree(80, Milliseconds(20));
        TestCrawler crawler;
        const QString handle = crawler.start(site.url(), {"retries=1", "MaxSameHostInQueue=3"});
        QTRY_VERIFY(crawler.status(handle).pages >= 5);
        site.close();
        const CrawlStatus held = crawler.waitForEnd(handle);
        QCOMPARE(held.count(Outcome::Failed), 0);
        QVERIFY(held.count(Outcome::Held) > 0);
        QCOMPARE(held.hosts.at(0).waitingFor, Wait::Held);

        site.reopen();
        QCOMPARE(crawler.resume(handle).count(Outcome::Indexed), 80);
        QCOMPARE(crawler.damage(), "");
    }

    void httpsOnAPlainPortIsExplained()
    {
        const auto explanationOf = [](const HttpResponse &reaction) {
            TestSite site;
            site.serve(TestSite::handshake, reaction);
            const CrawlStatus status = TestCrawler().crawl(site.url().replace("http:", "https:"), {"retries=0"});
            return status.attention.value(0).section("cannot be reached: ", 1);
        };
        QCOMPARE(explanationOf({.status = 400}), "it does not speak https on this port. Try http:// instead.");
        QCOMPARE(explanationOf({.delivery = HttpResponse::Delivery::HangUp}),
                 "it hung up before https was set up. If that lasts, try http:// instead.");
    }

    void aHostThatTurnsEverythingAwayIsHeld()
    {
        TestSite site;
        site.serveOthers([](const HttpRequest &) { return HttpResponse{.delivery = HttpResponse::Delivery::HangUp}; });
        QStringList starts;
        for (int i = 0; i < 100; ++i)
            starts << site.url(QString("/%1").arg(i));
        TestCrawler crawler;
        QCOMPARE(crawler.crawl(starts.join('\n')).count(Outcome::Held), 100);
        QCOMPARE(crawler.reason(starts.last()), "overloaded");
    }

    void aDeadPortDoesNotHoldTheRestOfItsHost()
    {
        TestSite site;
        TestSite dead;
        dead.close();
        site.serveTree(5);
        site.serve("/", page("home", {dead.url(), "/1"}));
        TestCrawler crawler;
        QCOMPARE(crawler.crawl(site.url(), {"retries=0"}).pages, 4);
        QCOMPARE(crawler.reason(dead.url()), "unreachable");
    }

    void triesAHostsOtherAddresses()
    {
        TestSite site("127.0.0.3");
        site.serveTree(3);
        TestCrawler crawler({.lookUp = [](const std::string &) {
            return Lookup{{IpAddress::fromV4(0x7f000004), IpAddress::fromV4(0x7f000003)}};
        }});
        QCOMPARE(crawler.crawl(site.url("/", "a.test"), {"retries=0"}).pages, 3);
    }

    void aFailingWriteStopsTheCrawlAndLosesNothing()
    {
        TestSite site;
        site.serveTree(20);
        TestCrawler crawler;
        Database database(crawler.workspace().databaseFile(), Database::Access::Write);
        database.run("CREATE TRIGGER full BEFORE INSERT ON version WHEN new.title LIKE '%word9 %' BEGIN SELECT "
                     "raise(FAIL, 'disk is full'); END");
        const CrawlStatus failed = crawler.crawl(site.url());
        QCOMPARE(failed.state, CrawlState::Failed);
        QVERIFY(failed.attention.join(' ').contains("disk is full"));
        installTranslations();
        const CrawlStatus german = crawler.send({.handle = failed.handle, .language = QLocale::German});
        QVERIFY2(german.attention.value(0).contains("Arbeitsbereich"), qPrintable(german.attention.value(0)));
        QCOMPARE(crawler.status(failed.handle).attention, failed.attention);

        database.run("DROP TRIGGER full");
        QCOMPARE(crawler.resume(failed.handle).count(Outcome::Indexed), 20);
        QCOMPARE(crawler.damage(), "");
    }
};

QTEST_GUILESS_MAIN(FailureTest)
#include "FailureTest.moc"
