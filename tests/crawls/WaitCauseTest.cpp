#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QDateTime>
#include <QTest>

#include <deque>

using namespace cw;
using namespace cw::test;

class WaitCauseTest : public QObject
{
    Q_OBJECT

private slots:
    void throttledDeadAndHealthyHostsEachGiveTheirCause()
    {
        TestSite throttled;
        TestSite dead("127.0.0.2");
        TestSite healthy("127.0.0.3");
        throttled.serve("/", HttpResponse{.status = 429, .headers = {"Retry-After: 200"}});
        dead.close();
        healthy.serveList("/p", 200);
        TestCrawler crawler;
        const QString handle =
            crawler.start(throttled.url(), {"crawlingURL=" + dead.url(), "crawlingURL=" + healthy.url(),
                                            "crawlingURL=http://nameless.invalid/", "retries=20"});
        // The healthy host gets through while the others still wait.
        QTRY_COMPARE_WITH_TIMEOUT(crawler.host(handle, "127.0.0.3").done, 201, 30'000);
        QCOMPARE(crawler.host(handle, "127.0.0.3").waitingFor, Wait::Nothing);
        QCOMPARE(throttled.pageRequests().size(), 1);

        const HostStatus asked = crawler.host(handle, "127.0.0.1");
        QCOMPARE(asked.waitingFor, Wait::RetryAfter);
        QVERIFY(asked.waitLeft > Seconds(150) && asked.waitLeft <= Seconds(200));
        QVERIFY(asked.describeWait().contains("429"));
        QTRY_VERIFY(crawler.host(handle, "127.0.0.1").waitLeft < asked.waitLeft);
        QTRY_COMPARE(crawler.host(handle, "127.0.0.2").waitingFor, Wait::BackOff);
        QTRY_VERIFY(crawler.host(handle, "127.0.0.2").describeWait().contains("cannot be reached"));
        QTRY_COMPARE(crawler.host(handle, "nameless.invalid").waitingFor, Wait::LookupFailed);
    }

    void aCrawlWhoseOnlyHostBacksOffSaysUntilWhen()
    {
        TestSite site;
        site.serve("/", HttpResponse{.status = 503, .headers = {"Retry-After: 100"}});
        TestCrawler crawler;
        const QString handle = crawler.start(site.url());
        QTRY_VERIFY(crawler.status(handle).estimate.standstill.contains("Retry-After"));
        const QString sentence = crawler.status(handle).estimate.standstill;
        const int seconds =
            (QTime::currentTime().secsTo(QTime::fromString(sentence.section(' ', 2, 2))) + 86'400) % 86'400;
        QVERIFY2(seconds > 80 && seconds <= 101 && sentence.contains("127.0.0.1"), qPrintable(sentence));
    }

    void twoSlowHostsOfTwentyAreNamedWithTheTimeLeft()
    {
        std::deque<TestSite> sites;
        QStringList settings;
        for (int host = 1; host <= 20; ++host) {
            TestSite &site = sites.emplace_back(qPrintable("127.0.0." + QString::number(host)));
            site.serveList("/p", 49);
            if (host == 5 || host == 6)
                site.serve("/robots.txt", plainText("User-agent: *\nCrawl-delay: 30"));
            for (const QString &target : numbered("/p", 49) + QStringList{"/"})
                settings << "crawlingURL=" + site.url(target);
        }
        TestCrawler crawler;
        const QString handle = crawler.start(sites.front().url(), settings);
        QTRY_VERIFY_WITH_TIMEOUT(crawler.status(handle).pages >= 900, 25'000);
        const CrawlStatus status = crawler.status(handle);
        QCOMPARE(status.estimate.hosts, (QStringList{"127.0.0.5", "127.0.0.6"}));
        QCOMPARE(status.estimate.kind, Estimate::Kind::Settled);
        QVERIFY(status.estimate.timeLeft > Seconds(49 * 30) && status.estimate.timeLeft < Seconds(52 * 30));
        QCOMPARE(status.hosts.at(0).waitingFor, Wait::CrawlDelay);
        QCOMPARE(status.hosts.at(1).waitingFor, Wait::CrawlDelay);
    }

    void limitsAndOurOwnWaitAreCausesToo_data()
    {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<Wait>("cause");
        QTest::newRow("delay") << QStringList{"delayMs=60000"} << Wait::Delay;
        QTest::newRow("rate") << QStringList{"customPPM=1"} << Wait::Rate;
        QTest::newRow("pages") << QStringList{"maxPages=2"} << Wait::PageLimit;
        QTest::newRow("pages per host") << QStringList{"crawlingDomMaxCheck=on", "crawlingDomMaxPages=2"}
                                        << Wait::HostLimit;
    }

    void limitsAndOurOwnWaitAreCausesToo()
    {
        QFETCH(QStringList, settings);
        QFETCH(Wait, cause);
        TestSite site;
        site.serveList("/p", 5);
        TestCrawler crawler;
        const QString handle = crawler.start(site.url(), settings);
        QTRY_COMPARE(crawler.host(handle, "127.0.0.1").waitingFor, cause);
    }

    void hostsComeSortedFilteredAndInPages()
    {
        TestSite site;
        site.serveList("/p", 0);
        QStringList settings{"delayMs=60000"};
        for (int host = 1; host <= 12; ++host) {
            for (const QString &target : numbered("/p", host))
                settings << "crawlingURL=" + site.url(target, QString("h%1.test").arg(host));
        }
        TestCrawler crawler;
        const QString handle = crawler.start(site.url("/p1", "h1.test"), settings);
        for (const bool isLive : {true, false}) {
            if (!isLive)
                crawler.restart();
            const auto names = [&](const HostQuery &query) {
                QStringList found;
                for (const HostStatus &host : crawler.send({.handle = handle, .hosts = query}).hosts)
                    found << host.host;
                return found.join(' ');
            };
            QCOMPARE(names({.limit = 2, .offset = 1}), "h11.test h10.test");
            QCOMPARE(names({.limit = 9, .order = HostQuery::Order::Name, .descends = false, .nameContains = "H1"}),
                     "h1.test h10.test h11.test h12.test");
            QCOMPARE(names({.limit = 5, .offset = 40}), "");
        }
    }
};

QTEST_GUILESS_MAIN(WaitCauseTest)
#include "WaitCauseTest.moc"
