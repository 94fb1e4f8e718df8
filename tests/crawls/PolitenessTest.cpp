#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QDateTime>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

NetworkSetup networkThatIsAll(AddressClass addressClass)
{
    NetworkSetup setup = loopbackNetwork();
    setup.classify = [addressClass](const IpAddress &) { return addressClass; };
    return setup;
}

} // namespace

class PolitenessTest : public QObject
{
    Q_OBJECT

private slots:
    void waitsFromTheEndOfTheResponse()
    {
        TestSite site;
        site.serveTree(4, Milliseconds(100));
        TestCrawler().crawl(site.url(), {"delayMs=150"});
        QCOMPARE_GE(site.smallestGap().count(), 150);
    }

    void waitsLongerForASlowServer()
    {
        TestSite site;
        site.serve("/robots.txt", HttpResponse{.status = 404, .delay = Milliseconds(100)});
        site.serveTree(3, Milliseconds(100));
        TestCrawler().crawl(site.url(), {"latencyFactor=3"});
        QCOMPARE_GE(site.smallestGap().count(), 300);
    }

    void limitsRequestsInFlight_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("hosts");
        QTest::addColumn<AddressClass>("addressClass");
        QTest::addColumn<int>("expected");
        const QString many = "a.test b.test c.test d.test e.test f.test";
        QTest::newRow("one by default") << "retries=2"
                                        << "a.test" << AddressClass::Loopback << 1;
        QTest::newRow("per host") << "MaxSameHostInQueue=6"
                                  << "a.test" << AddressClass::Loopback << 6;
        QTest::newRow("www is the same host") << "MaxSameHostInQueue=2"
                                              << "a.test www.a.test" << AddressClass::Loopback << 2;
        QTest::newRow("in all") << "connections=3" << many << AddressClass::Loopback << 3;
        QTest::newRow("public host") << "MaxSameHostInQueue=16"
                                     << "a.test" << AddressClass::Public << 4;
        QTest::newRow("shared address") << "MaxSameHostInQueue=2" << many << AddressClass::Private << 8;
        QTest::newRow("shared loopback") << "MaxSameHostInQueue=2" << many << AddressClass::Loopback << 12;
    }

    void limitsRequestsInFlight()
    {
        QFETCH(QString, settings);
        QFETCH(QString, hosts);
        QFETCH(AddressClass, addressClass);
        QFETCH(int, expected);
        TestSite site;
        site.serveOthers([](const HttpRequest &) { return HttpResponse{.delay = Milliseconds(300)}; });
        QStringList starts;
        const QStringList names = hosts.split(' ');
        for (int i = 0; i < 3 * expected; ++i)
            starts << site.url(QString("/%1").arg(i), names[i % names.size()]);
        QCOMPARE(TestCrawler(networkThatIsAll(addressClass)).crawl(starts.join('\n'), {settings}).pages, starts.size());
        QCOMPARE(site.mostInFlight(), expected);
    }

    void aPublicHostGetsItsWaitWhateverTheProfile()
    {
        TestSite site;
        site.serveTree(4);
        TestCrawler(networkThatIsAll(AddressClass::Public)).crawl(site.url(), {"delayMs=0"});
        QCOMPARE_GE(site.smallestGap().count(), 100);
    }

    void aHostIsSharedByAllCrawls()
    {
        TestSite site;
        site.serveTree(5, Milliseconds(30));
        TestCrawler crawler;
        const QString first = crawler.start(site.url(), {"delayMs=60"});
        const QString second = crawler.start(site.url(), {"delayMs=60"});
        QCOMPARE(crawler.waitForEnd(first).pages, 5);
        QCOMPARE(crawler.waitForEnd(second).pages, 5);
        QCOMPARE(site.mostInFlight(), 1);
        QCOMPARE_GE(site.smallestGap().count(), 60);
        QCOMPARE(crawler.search("tree").size(), 5);
        QCOMPARE(crawler.damage(), "");
    }

    void capsPagesPerMinute()
    {
        TestSite site;
        site.serveTree(6);
        const TimePoint started = Clock::now();
        TestCrawler().crawl(site.url(), {"customPPM=600", "MaxSameHostInQueue=8"});
        QVERIFY(site.pageRequests().at(5).received - started >= Milliseconds(495));
    }

    void obeysRetryAfter_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<bool>("asDate");
        QTest::newRow("429 in seconds") << 429 << false;
        QTest::newRow("503 as a date") << 503 << true;
    }

    void obeysRetryAfter()
    {
        QFETCH(int, code);
        QFETCH(bool, asDate);
        TestSite throttled;
        TestSite healthy("127.0.0.2");
        throttled.serveOthers([=, asked = std::make_shared<int>(0)](const HttpRequest &) {
            const QString date =
                QLocale::c().toString(QDateTime::currentDateTimeUtc().addSecs(4), "ddd, dd MMM yyyy HH:mm:ss 'GMT'");
            return ++*asked > 1
                       ? page("at last")
                       : HttpResponse{.status = code, .headers = {"Retry-After: " + (asDate ? date.toLatin1() : "3")}};
        });
        healthy.serveTree(10);
        TestCrawler crawler;
        const QString handle = crawler.start(throttled.url() + '\n' + throttled.url("/2") + '\n' + healthy.url());
        QTRY_COMPARE(crawler.host(handle, "127.0.0.1").waitingFor, Wait::RetryAfter);
        QCOMPARE(crawler.waitForEnd(handle).pages, 12);
        QVERIFY(throttled.pageRequests().at(1).received - throttled.pageRequests().at(0).answered >= Seconds(3));
        QVERIFY(healthy.pageRequests().back().received < throttled.pageRequests().back().received);
    }

    void neverAsksSoonerThanALongRetryAfter()
    {
        TestSite site;
        site.serve("/", page("home", {"/1", "/2"}));
        site.serveOthers(
            [](const HttpRequest &) { return HttpResponse{.status = 429, .headers = {"Retry-After: 100"}}; });
        TestCrawler crawler;
        const CrawlStatus status = crawler.crawl(site.url(), {"maxWaitSeconds=10", "retries=0"});
        QCOMPARE(status.state, CrawlState::Finished);
        QCOMPARE(status.count(Outcome::Held), 2);
        QCOMPARE(crawler.row(site.url("/2")).verdict.option(), "maxWaitSeconds");

        crawler.restart();
        site.clearLog();
        QCOMPARE(crawler.resume(status.handle).count(Outcome::Held), 2);
        QCOMPARE(site.pageTargets(), QStringList());
        QCOMPARE(site.requestCount("/robots.txt"), 0);
    }
};

QTEST_GUILESS_MAIN(PolitenessTest)
#include "PolitenessTest.moc"
